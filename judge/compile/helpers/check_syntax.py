"""Checks the syntax of Python sources. The arguments are the main script, and then every source.

Python refuses to start a script that is not UTF-8 and declares no encoding, even for a comment, which
compile() overlooks. Such a script is given to Python itself, for its own complaint.
"""

import sys

script = sys.argv[1]
source = open(script, "rb").read()
if source.decode(errors="replace").encode() != source:
    import os
    import re

    if not re.match(rb"\xef\xbb\xbf|(.*\n)?.*coding[:=]", source):
        os.execv(sys.executable, [sys.executable, "-I", script])
for name in sys.argv[2:]:
    try:
        compile(open(name, "rb").read(), name, "exec")
    except Exception as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)
