"""The demo's data: a small encyclopedia as a MediaWiki export, and short explainers as its news.

Both were written by a language model for this project. The subjects are real. The texts are not
Wikipedia's or any newspaper's, and their dates are arbitrary.
"""

from pathlib import Path

ENCYCLOPEDIA = Path(__file__).with_name("encyclopedia.xml")
NEWS = Path(__file__).with_name("news.jsonl")
