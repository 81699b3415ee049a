"""What report.html is made of. It is one file, which holds its data, styles and scripts.

- `data` packs the data, with the points of `plots` and the doubtful tags of `suspects`.
- page.html has the prose, and places for the figures that need no script.
- data.js unpacks the data, and report.js fills in the page: figures.js has the plots, families.js
  the table of families, cells.js what the tables show, and search.js what their queries mean.
- dom.js, tree.js, plot.js, save.js, table.js and address.js know nothing of the report. The page of
  `treegraft serve` uses the first four too, and the style sheets.
"""
