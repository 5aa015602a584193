// The quick tier runs as on a machine without Docker and bubblewrap, so that no test in it comes to need them.
import { pathWith } from "./files.js";

process.env.PATH = pathWith({
  docker: "echo 'Cannot connect to the Docker daemon' >&2; exit 1",
  bwrap: "echo 'bwrap: hidden from the quick tests' >&2; exit 1",
});
