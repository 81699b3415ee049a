"""A page that parses sentences with trained models, and that only this computer can reach.

The page posts what was typed or uploaded, and the server answers with one line of JSON for each
sentence as soon as it is parsed. It keeps nothing from one request to the next.

- `server` speaks HTTP, within the `limits`. `page` gathers its files, and `menu` names its models.
- `replies` reads and parses an upload. `views` says what is shown of each sentence, and `downloads`
  what it adds to the files that can be saved.
- In the browser, page.js sends what form.js reads, and gives the replies to results.js.
- views.js lists the parts of the page for one sentence. The larger ones are in steps.js, roles.js
  and measures.js with curves.js. viewer.js puts a frame around a drawing.
"""

from .server import Server

__all__ = ["Server"]
