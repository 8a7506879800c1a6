"""Zip archives, opened only once it is known how large they will be."""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from anchorbank.errors import ReadError
from anchorbank.readers.limits import check_expansion


def open_archive(path: Path) -> ZipFile:
    archive = ZipFile(path)
    try:
        members = archive.infolist()
        check_expansion(sum(member.file_size for member in members), path.stat().st_size)
        # zipfile unpacks the other methods without a bound, whatever size a member states.
        if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
            raise ReadError("is compressed by a method other than deflate")
    except ReadError:
        archive.close()
        raise
    return archive
