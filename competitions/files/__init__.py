"""Results files and workbooks, in and out.

- Reading starts at `results_file.py`, and needs no Django.
- An upload is read by `upload_form.py`, set beside the club by `plan.py`, and stored or undone by
  `uploads.py`. Until it is stored, the file travels in its preview page and is kept nowhere else.
  `versions.py` keeps what an upload replaces, for undoing it.
- `downloads.py` and `season_workbook.py` write files, each of which reads back.
"""
