"""Asks a host and port for `/`, and prints the status and the start of the body."""

import http.client
import sys

if __name__ == "__main__":
    host, port = sys.argv[1:]
    connection = http.client.HTTPConnection(host, int(port), timeout=60)
    connection.request("GET", "/", headers={"Host": f"localhost:{port}", "Accept": "text/html,*/*"})
    response = connection.getresponse()
    print(response.status, flush=True)
    if response.status >= 500:
        sys.stdout.buffer.write(response.read(4000))
