"""The Cypher behind the jobs: documents, results, models, the queue and locks."""
