"""The CPU of reading each kind of bearer token: `python benchmarks/sign_in.py`."""

import asyncio
import os
import secrets
import tempfile
import time
from datetime import datetime
from pathlib import Path

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from youju.access.keys import make_key
from youju.config import Config
from youju.demo.data import build_demo_database
from youju.pack.source import find_pack
from youju.runtime import Runtime

READS = 1000


async def measure(home: Path) -> None:
    build_demo_database(find_pack("gig") / "demo", home / "business.db", datetime.now())
    shared, private = secrets.token_hex(32), rsa.generate_private_key(65537, 2048)
    public = private.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo).decode()
    os.environ.update(HS256=shared, RS256=public)
    issuers = [
        {"issuer": name, "audience": "youju", "algorithm": name[:5], "key_env": name[:5], "tenant": tenant}
        for name, tenant in {"HS256": "*", "RS256": "*", "RS256, held to a tenant": "1"}.items()
    ]
    app = {"pack": "gig", "database": f"sqlite:///{home}/business.db", "sign_in": {"issuers": issuers}}
    with Runtime(Config.model_validate({"home": home, "apps": {"gig": app}}), chat=False, background=False) as runtime:
        key = runtime.desks["gig"].office.serve("worker", lambda work, holder: make_key(work, holder, "benchmark"))
        bearers = {"Youju's own": runtime.tokens.issue("gig", "worker"), "API key": key.secret}
        for one in issuers:
            claims = {"iss": one["issuer"], "aud": "youju", "sub": "worker", "exp": time.time() + 600}
            signer = shared if one["algorithm"] == "HS256" else private
            bearers[one["issuer"]] = jwt.encode(claims, signer, one["algorithm"])
        for name, bearer in bearers.items():
            await runtime.door.read(bearer)
            began = time.process_time()
            for _ in range(READS):
                assert (await runtime.door.read(bearer)).subject == "worker"
            print(f"{name:26}{(time.process_time() - began) / READS * 1e6:8.1f} µs CPU")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder)))
