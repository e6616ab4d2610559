"""Read-only questions about results, the HTML report and the Browser guide."""
