"""Uses the service through the client that openapi-python-client made from its document."""

import io
import json
import sys
import urllib.request
import zipfile

from generated import Client
from generated.api.default import (
    get_sheets_json,
    get_sheets_zip,
    post_sheets_json,
    presets,
    roster,
)
from generated.models import Manifest, Problem, Pupil, PupilList, Spec
from generated.types import File

address = sys.argv[1]
client = Client(base_url=address, raise_on_unexpected_status=True)

for options in [{"count": 2, "seed": "7"}, {"daily": "2027-01-04"}]:
    manifest = get_sheets_json.sync(client=client, **options)
    query = "&".join(f"{name}={value}" for name, value in options.items())
    with urllib.request.urlopen(f"{address}/v1/sheets.json?{query}") as answer:
        assert manifest.to_dict() == json.load(answer), options

tiles = post_sheets_json.sync(
    client=client, body=Spec.from_dict({"tile_puzzle": "small"})
)
assert isinstance(tiles, Manifest) and tiles.sheets[0].kind == "tile_puzzle"

named = post_sheets_json.sync(client=client, body=Spec(pupils=[Pupil(name="Zoë")]))
assert named.sheets[0].name == "Zoë" and named.sheets[0].key_page == 2

archive = zipfile.ZipFile(
    io.BytesIO(get_sheets_zip.sync_detailed(client=client).content)
)
inside = Manifest.from_dict(json.loads(archive.read("manifest.json")))
assert inside.sheets[0].key_file in archive.namelist()

pupils = roster.sync(client=client, body=File(payload=io.BytesIO(b"Name\nAda Marsh\n")))
assert isinstance(pupils, PupilList) and pupils.pupils[0].name == "Ada Marsh"
assert len(presets.sync(client=client).presets) == 7

problem = get_sheets_json.sync(client=client, size="0")
assert isinstance(problem, Problem) and problem.field == "size"
