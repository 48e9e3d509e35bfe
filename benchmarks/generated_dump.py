"""A ListenBrainz statistics dump with the size and skew of the real one."""

import tarfile
import tempfile
from pathlib import Path
from uuid import UUID

import numpy as np
import zstandard

LISTENERS = 100_000
ARTISTS = 720_000  # with an MBID
LOOSE_NAMES = 3_000_000  # without one; the real number is not published
LOOSE_SHARE = 0.2
MEMBER = "listenbrainz-statistics-dump/lbdump/statistics/artists_all_time.jsonl"


def write_dump(path: Path, scale: float) -> int:
    """Returns the number of pairs, about 44 million at full scale."""
    random = np.random.default_rng(0)
    artists, loose = int(ARTISTS * scale), int(LOOSE_NAMES * scale)
    credits_ = [
        f'"artist_name":"Artist {n:x}","artist_mbid":"{UUID(bytes=random.bytes(16))}"}}'
        for n in range(artists)
    ] + [f'"artist_name":"Unmatched name {n:x}","artist_mbid":null}}' for n in range(loose)]
    ranks = np.arange(artists)
    appeal = (ranks + 30.0) ** -0.7 / (1 + ranks / (20_000 * scale))
    rare = (np.arange(loose) + 100.0) ** -0.8
    shares = np.append((1 - LOOSE_SHARE) * appeal / appeal.sum(), LOOSE_SHARE * rare / rare.sum())
    cumulative = shares.cumsum()
    pairs = 0
    with tempfile.NamedTemporaryFile(dir=path.parent) as lines:
        for user in range(int(LISTENERS * scale)):
            length = min(1000, 1 + int(random.exponential(560)))
            drawn = cumulative.searchsorted(random.random(length * 5 // 4) * cumulative[-1])
            top = list(dict.fromkeys(drawn.tolist()))[:length]
            # Plays fall with rank, to one a piece in the last quarter of a shorter list.
            plays = (1.5 * length / np.arange(1, len(top) + 1)) ** 1.1 * (1 + (length == 1000))
            listened = zip(plays.astype(int).tolist(), top, strict=True)
            data = ",".join([f'{{"listen_count":{n},{credits_[each]}' for n, each in listened])
            lines.write(f'{{"user_id":{user},"count":{len(top)},"data":[{data}]}}\n'.encode())
            pairs += len(top)
        lines.flush()
        packer = zstandard.ZstdCompressor(level=1)
        with (
            zstandard.open(path, "wb", packer) as packed,
            tarfile.open(fileobj=packed, mode="w|", bufsize=1 << 20, copybufsize=1 << 20) as tar,
        ):
            tar.add(lines.name, MEMBER)
    return pairs
