"""The site's files in their bucket."""

from __future__ import annotations

import mimetypes
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_boto3_s3 import S3Client

# By folder, as infra/local/src/site.rs has them. Whatever is elsewhere is checked on every load.
CACHING = {"assets": "public, max-age=31536000, immutable", "deck": "public, max-age=86400"}

OWNERS_TEXTS = {"legal-notice.txt": "PARLOUR_LEGAL_NOTICE", "contact.txt": "PARLOUR_CONTACT"}

# Python's own table, not the system's, and what older Pythons lack or name otherwise.
TYPES = mimetypes.MimeTypes()
TYPES.add_type("text/javascript", ".js")
TYPES.add_type("application/wasm", ".wasm")
TYPES.add_type("font/woff2", ".woff2")
TYPES.add_type("text/plain; charset=utf-8", ".txt")


def add_owners_texts(folder: Path) -> None:
    """For the privacy page. One whose variable is not set stays as it is in the bucket."""
    for name, variable in OWNERS_TEXTS.items():
        if variable in os.environ:
            (folder / name).write_text(os.environ[variable], encoding="utf-8")


def upload(s3: S3Client, bucket: str, folder: Path) -> None:
    """Uploads what pages refer to before any page. It deletes nothing: open games still load the old assets."""

    def put(file: Path) -> None:
        path = file.relative_to(folder)
        keys = [path.as_posix()]
        if path.name == "index.html" and len(path.parts) > 1:
            # CloudFront looks for index.html at the root alone.
            keys += [path.parent.as_posix(), f"{path.parent.as_posix()}/"]
        for key in keys:
            s3.put_object(
                Bucket=bucket,
                Key=key,
                Body=file.read_bytes(),
                ContentType=TYPES.guess_type(file.name)[0] or "application/octet-stream",
                CacheControl=CACHING.get(path.parts[0], "no-cache"),
            )

    files = sorted(file for file in folder.rglob("*") if file.is_file())
    assets = [file for file in files if file.relative_to(folder).parts[0] in CACHING]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(put, assets))
    for page in sorted(set(files) - set(assets)):
        put(page)


def empty(s3: S3Client, bucket: str) -> None:
    for page in s3.get_paginator("list_objects_v2").paginate(Bucket=bucket):
        if "Contents" in page:
            s3.delete_objects(Bucket=bucket, Delete={"Objects": [{"Key": each["Key"]} for each in page["Contents"]]})
