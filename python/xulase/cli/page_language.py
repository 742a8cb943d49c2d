"""The option of every command that makes a page."""

import click

from .._engine.options import PAGE_LANGUAGES

page_language_option = click.option(
    "--page-language",
    type=click.Choice(PAGE_LANGUAGES, case_sensitive=False),
    metavar="|".join(PAGE_LANGUAGES),
    help="The language of an HTML page's own words. By default, a report follows its text, and the server the browser.",
)
