"""Lead from the paths that a user names to text.

- `finding` lists the files under those paths, and `copies` tells which only repeat others.
- `content` reads the bytes of a file or a pipe, compressed or not.
- `text` decodes them, and asks `encoding` where a file does not say how.
- `neighbours` settles an unsure encoding by the corpus's other files.
- `paragraphs` cuts the text at blank lines.
"""

from .content import read_bytes
from .finding import STDIN, File, find_files
from .text import check_decoded, decode, read_text

__all__ = ["STDIN", "File", "check_decoded", "decode", "find_files", "read_bytes", "read_text"]
