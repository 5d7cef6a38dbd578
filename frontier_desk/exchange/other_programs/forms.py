"""The fields of a fillable PDF."""

import io
import logging
from typing import TYPE_CHECKING

from frontier_desk.exchange.desk_file import ATTACHMENT
from frontier_desk.exchange.files import damaged
from frontier_desk.exchange.other_programs.trees import MOST_MEGABYTES, flattened
from frontier_desk.exchange.sources import Source
from frontier_desk.tabletop.importing.record import Record

if TYPE_CHECKING:
    from pypdf import PdfReader


def is_form(source: Source) -> bool:
    """A PDF with fields, unless it carries one of our own files."""
    if not source.start.startswith(b"%PDF-") or source.is_larger_than(MOST_MEGABYTES):
        return False
    try:
        pdf = _opened(source)
        return "/AcroForm" in pdf.root_object and ATTACHMENT not in pdf.attachments
    except Exception:  # The reader of our own PDFs says what is wrong with it.
        return False


def form_record(source: Source) -> Record:
    """A ticked box has the name of its state, and one that is not ticked is empty."""
    from pypdf.generic import NameObject

    values = {}
    try:
        for name, field in (_opened(source).get_fields() or {}).items():
            value = field.value.get_object() if field.value is not None else None
            if isinstance(value, NameObject):
                value = "" if value == "/Off" else value.removeprefix("/")
            elif field.field_type == "/Btn" and value == "Off":
                value = ""
            values[name] = value
    except Exception as error:  # A broken PDF raises nearly anything.
        raise damaged(source.name, error) from error
    return Record("form", flattened(source.name, values))


def _opened(source: Source) -> "PdfReader":
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    return PdfReader(io.BytesIO(source.data(MOST_MEGABYTES)))
