"""Rewrite the list of the server's jars and their SHA-256 hashes. Needs Maven on PATH.

python tools/pin_jars.py 5.26.30 5.24.0
"""

import hashlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

POM = """<project><modelVersion>4.0.0</modelVersion>
<groupId>topicwalk</groupId><artifactId>server</artifactId><version>1</version><dependencies>
<dependency><groupId>org.neo4j</groupId>
<artifactId>neo4j</artifactId><version>{}</version></dependency>
<dependency><groupId>org.neo4j.client</groupId>
<artifactId>neo4j-browser</artifactId><version>{}</version></dependency>
</dependencies></project>"""


def main(neo4j_version: str, browser_version: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        repository = Path(folder, "repository")
        Path(folder, "pom.xml").write_text(POM.format(neo4j_version, browser_version))
        options = [f"-Dmaven.repo.local={repository}", "-Dmdep.outputFile=classpath"]
        command = ["mvn", "-q", "dependency:build-classpath", "-DincludeScope=runtime", *options]
        subprocess.run(command, cwd=folder, check=True)
        jars = map(Path, sorted(Path(folder, "classpath").read_text().split(os.pathsep)))
        digests = {jar: hashlib.sha256(jar.read_bytes()).hexdigest() for jar in jars}
        lines = [f"{jar.relative_to(repository).as_posix()} {digests[jar]}\n" for jar in digests]
    Path(__file__).parents[1].joinpath("topicwalk/server/jars.txt").write_text("".join(lines))


if __name__ == "__main__":
    main(*sys.argv[1:])
