import typer

app = typer.Typer(
    no_args_is_help=True, help="Score the models and the papers' baselines on labelled data."
)
