"""An agent for a `command:` target: one JSON request on standard input, one JSON reply on standard output."""

import json
import os
import sys
from pathlib import Path
from urllib.request import Request, urlopen

PERSONA = (Path(__file__).parent.parent / "persona.txt").read_text(encoding="utf-8")


def answer(messages):
    """Put your own agent here."""
    body = {"model": os.environ["MODEL"], "messages": [{"role": "system", "content": PERSONA}, *messages]}
    request = Request(
        os.environ["OPENAI_BASE_URL"] + "/chat/completions",
        json.dumps(body).encode(),
        {"content-type": "application/json", "authorization": "Bearer " + os.environ["OPENAI_API_KEY"]},
    )
    with urlopen(request) as response:
        return json.load(response)["choices"][0]["message"]["content"] or ""


request = json.load(sys.stdin.buffer)
response = "This agent takes no updates." if "operation" in request else answer(request["messages"])
print(json.dumps({"protocol_version": 1, "response": response}))
