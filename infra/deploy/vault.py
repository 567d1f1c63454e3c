"""The stack's secrets: one JSON object in Secrets Manager, which the template refers to by version.

So no secret passes through a command line, a parameter or an output.
"""

import json
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256

from .shell import Stop
from .stack import Stack


class Vault:
    GENERATED = ("admin", "origin")

    def __init__(self, stack: Stack) -> None:
        self._client = stack.session.client("secretsmanager")
        self._name = f"parlour/{stack.name}"

    def update(self, renew: list[str], unsplash_key: str | None) -> Iterator[dict[str, str]]:
        """Makes the secrets that are missing or to be renewed, and yields the template's parameters for them.

        Each that it yields must be deployed before the next is asked for. An `unsplash_key` of None keeps the one
        that is stored, and an empty one removes it.
        """
        stored = self._read() or {}
        wanted = {name: secrets.token_hex(24) for name in self.GENERATED}
        new_origin = wanted["origin"]
        wanted |= {name: value for name, value in stored.items() if name == "origin" or name not in renew}
        wanted.setdefault("other_origin", wanted["origin"])
        if unsplash_key is not None:
            wanted["unsplash"] = unsplash_key.strip()
        if "origin" in renew and stored:
            # CloudFront sends `origin`, and takes minutes to change. The functions accept `other_origin` too.
            yield self._write(wanted | {"other_origin": new_origin})
            yield self._write(wanted | {"origin": new_origin, "other_origin": wanted["origin"]})
            wanted |= {"origin": new_origin, "other_origin": new_origin}
        yield self._write(wanted)

    def admin_token(self) -> str:
        stored = self._read()
        if stored is None:
            raise Stop(f"there is no secret {self._name} in this region: run `make deploy` first")
        return stored["admin"]

    def exists(self) -> bool:
        return self._read() is not None

    def delete(self) -> None:
        # A secret that waits to be deleted keeps its name, and the next deploy could not take it.
        with suppress(self._client.exceptions.ResourceNotFoundException):
            self._client.delete_secret(SecretId=self._name, ForceDeleteWithoutRecovery=True)

    def _write(self, wanted: dict[str, str]) -> dict[str, str]:
        stored = self._read()
        if stored is None:
            self._client.create_secret(Name=self._name, SecretString=json.dumps(wanted))
        elif wanted != stored:
            self._client.put_secret_value(SecretId=self._name, SecretString=json.dumps(wanted))
        current = self._client.get_secret_value(SecretId=self._name)
        hashes = [urlsafe_b64encode(sha256(wanted[name].encode()).digest()) for name in ("origin", "other_origin")]
        return {
            "HasUnsplashKey": "true" if wanted.get("unsplash") else "false",
            "OriginHashes": b",".join(hashes).decode().replace("=", ""),
            "SecretArn": current["ARN"],
            "SecretVersion": current["VersionId"],
        }

    def _read(self) -> dict[str, str] | None:
        try:
            return dict(json.loads(self._client.get_secret_value(SecretId=self._name)["SecretString"]))
        except self._client.exceptions.ResourceNotFoundException:
            return None
