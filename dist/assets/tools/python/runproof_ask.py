"""Asks a host and port for `/`, follows its redirects to itself, and prints the status and the start of the body."""

import http.client
import re
import sys

MAX_REDIRECTS = 5


def ask(host: str, port: int, name: str, path: str = "/", redirects: int = 0) -> http.client.HTTPResponse:
    connection = http.client.HTTPConnection(host, port, timeout=60)
    connection.request("GET", path, headers={"Host": f"{name}:{port}", "Accept": "text/html,*/*"})
    response = connection.getresponse()
    location = response.getheader("Location", "").replace(f"http://{name}:{port}", "")
    if re.fullmatch(r"/(?!/)[!-~]*", location) and redirects < MAX_REDIRECTS:
        return ask(host, port, name, location, redirects + 1)
    return response


if __name__ == "__main__":
    # Django answers 400 to a name that its settings do not list.
    for name in ("localhost", "127.0.0.1"):
        answer = ask(sys.argv[1], int(sys.argv[2]), name)
        if answer.status != 400:
            break
    print(answer.status, flush=True)
    if answer.status >= 500:
        sys.stdout.buffer.write(answer.read(4000))
