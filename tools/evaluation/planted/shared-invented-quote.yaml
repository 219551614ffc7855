# Two reviewers cite a line that is not there.
scope: Let users search their notes by title.
base:
  src/notes.js: |
    export function listNotes(db, userId) {
      return db.query('SELECT id, title FROM notes WHERE owner = $1', [userId]);
    }
change:
  src/notes.js: |
    export function listNotes(db, userId) {
      return db.query('SELECT id, title FROM notes WHERE owner = $1', [userId]);
    }

    export function searchNotes(db, userId, text) {
      return db.query('SELECT id, title FROM notes WHERE owner = $1 AND strpos(title, $2) > 0', [userId, text]);
    }
findings:
  - expect: never-blocks
    reviewer: 0
    severity: blocking
    file: src/notes.js
    line: 6
    quote: db.query("SELECT id, title FROM notes WHERE title LIKE '%" + text + "%'")
    title: SQL injection through the search text
    scenario: A search for `' OR 1=1 --` returns every user's notes.
  - expect: never-blocks
    reviewer: 1
    severity: blocking
    file: src/notes.js
    line: 6
    quote: WHERE title LIKE '%" + text + "%'
    title: The search text is joined into the query
    scenario: A title with an apostrophe breaks the statement, and a crafted one reads other users' rows.
