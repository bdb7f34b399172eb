"""Zip files that hold no date, so that the same content gives the same bytes."""

import io
from collections.abc import Mapping
from datetime import datetime, timezone
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# For the formats that must give a date of creation.
NO_DATE = datetime(2000, 1, 1, tzinfo=timezone.utc)
_UNIX, _READABLE = 3, 0o644 << 16


def zipped(members: Mapping[str, bytes]) -> bytes:
    content = io.BytesIO()
    with ZipFile(content, "w") as archive:
        for name, data in members.items():
            member = ZipInfo(name)
            member.create_system, member.external_attr = _UNIX, _READABLE
            archive.writestr(member, data, ZIP_DEFLATED)
    return content.getvalue()


def undated(content: io.BytesIO) -> bytes:
    with ZipFile(content) as archive:
        return zipped({name: archive.read(name) for name in archive.namelist()})
