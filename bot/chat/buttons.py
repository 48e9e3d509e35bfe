"""Button data: a whole action in 64 bytes, signed so that forged data does nothing."""

import base64
import hmac
import json

Argument = bool | int | str | None

MAX_BYTES = 64
_SIGNATURE_BYTES = 9
_SIGNATURE_LENGTH = 12  # in base64


class Signer:
    def __init__(self, secret: str) -> None:
        self._secret = secret.encode()

    def encode(self, action: str, arguments: tuple[Argument, ...], owner: int | None) -> str:
        """Only `owner` can use the button; without one, anybody can."""
        payload = json.dumps((action, *arguments), separators=(",", ":"))[1:-1]
        data = self._sign(payload, owner) + payload
        if len(data) > MAX_BYTES:
            raise ValueError(f"The data of a {action} button is too long; keep it in a memo")
        return data

    def decode(self, data: str, user_id: int) -> tuple[str, list[Argument]] | None:
        """None if the data is forged, or the button is somebody else's."""
        if not data.isascii():
            return None
        signature, payload = data[:_SIGNATURE_LENGTH], data[_SIGNATURE_LENGTH:]
        if not any(hmac.compare_digest(signature, self._sign(payload, o)) for o in (user_id, None)):
            return None
        action, *arguments = json.loads(f"[{payload}]")
        return action, arguments

    def _sign(self, payload: str, owner: int | None) -> str:
        digest = hmac.digest(self._secret, f"{owner} {payload}".encode(), "sha256")
        return base64.urlsafe_b64encode(digest[:_SIGNATURE_BYTES]).decode()
