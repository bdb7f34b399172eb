"""What Word and Excel files share: both are zip archives of XML."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.limits import MAX_UNPACKED_BYTES

_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"  # of the old formats, and of a new one under a password


@contextmanager
def office_file(data: bytes, program: str, suffix: str) -> Iterator[io.BytesIO]:
    """Checks the archive's size, and turns a library's failure to read it into a message."""
    if data.startswith(_OLE_SIGNATURE):
        raise MwpError(
            f"the file has a password, or is in {program}'s old format; save it as {suffix} with no password"
        )
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # zipfile never unpacks more than the size that a member declares.
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise LimitError(f"the file unpacks to more than the limit of {MAX_UNPACKED_BYTES:,} bytes")
        yield io.BytesIO(data)
    except (MwpError, ImportError):
        raise
    except Exception as error:  # the libraries raise a dozen kinds, from KeyError to zlib.error
        raise MwpError(f"the file is damaged, or is not {program}'s; open it and save it again as {suffix}") from error
