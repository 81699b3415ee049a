"""How the work is run. Nothing here knows about trees.

The same input gives the same bytes however many workers there are, and a run that is stopped leaves
no process behind.

- `workers` is the way in: `in_order` maps a function over chunks, in this process or in others.
- `backends` connects joblib to this machine's `pool` of processes, or to a Dask cluster.
- `assistant` is one more process, for side work of the main one.
- `signals` lets a run clean up when it is asked to stop.
- `caches` has dictionaries that fill themselves and have a limit.
- `recursion` makes room on the stack for deep trees, without changing the host program for good.
- `wording` has the turns of phrase that messages share.
"""
