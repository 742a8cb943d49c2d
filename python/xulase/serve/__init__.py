"""`xulase serve`: a page and a JSON API. Importing this loads no web framework, so worker processes start quickly."""
