"""What every recipe starts from: the data sets, and their words."""

from .folder import Data, Row

__all__ = ["Data", "Row"]
