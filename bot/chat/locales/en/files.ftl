error-file-expected = Please send a file.
error-file-empty = The file is empty.
error-file-too-big = The file is over the limit of { $limit } MB. Split it.
error-file-too-deep = The file is nested more than { $limit } levels deep.
error-file-encoding = The file is not { $encoding } text. Save it as "CSV UTF-8" or .xlsx, or name its encoding: --encoding cp874 for Thai, cp949 for Korean, cp1252 for Western languages, or utf-16-le.
error-file-old-excel = This is an old or password-protected Excel file. Save it as .xlsx without a password, or as CSV.
error-file-damaged = The file cannot be opened as an Excel workbook ({ $reason }). Save it as .xlsx or CSV.
error-file-no-text-column = I found no column called "{ $wanted }" (the file has: { $found }). Give the comments' column that heading, or name it with --text-column.
error-file-column-twice = Two columns are called "{ $name }". Rename one, or choose one by its place, as in --column answer=#3.
error-file-extra-cells = Line { $line } has more cells than the header. Put quotes round text that holds the separator.
error-file-bad-quotes = The quotes in the row that starts on line { $line } do not pair up. Double any quote inside a quoted cell.
error-file-bad-json = The JSON is broken at line { $line }: { $reason }.
error-file-not-a-row = Line { $line } should hold an object with a "text" field.
error-file-not-text = At line { $line }, "{ $field }" should be text, not a list or an object.
error-file-cell-too-long = Line { $line } has a cell of more than { $limit } characters.
error-file-answer-without-question = Line { $line } has an answer but no question.
error-file-same-id = Two different comments on "{ $clip }" have the id { $id }. Make the ids unique, or leave that column out with --column id=
error-file-needs-label = Every row needs a label, and this one has none: { $text }
reading-file = Reading the file…
pick-destination = The file does not say which clip its { $count } rows are about. Where do they go?
button-new-collection = On their own, as "{ $name }"
imported = New comments: { $new }. Already stored: { $known }.
imported-edited = Comments whose text has changed: { $count }.
imported-answers = New answers: { $count }.
imported-new-clips = New clips ({ $count }): { $names }. To add to a stored clip instead, give its link or exact title.
imported-relayed = Retweets, news links and duplicates left out: { $count }.
imported-empty = Rows with no text, left out: { $count }.
imported-undated = Dates that are unreadable or could mean two days, taken as today: { $count }. Write them as 2026-05-13.
imported-sheet = The sheet "{ $name }" has no column of comments, and was left out.
error-file-no-such-column = There is no column called "{ $wanted }". The file has: { $found }.
error-file-bad-column-option = "{ $option }" should read FIELD=HEADING, where FIELD is one of: { $fields }.
error-file-too-many-rows = The file has more than { $limit } rows. Split it.
error-file-too-many-answers = The file has more than { $limit } answers. Split it.
error-file-too-many-columns = The file has more than { $limit } columns. Remove those that I do not need.
error-file-error-cell = Line { $line } shows the error { $shown } under "{ $name }", so I cannot tell its clip. Type the clip there again, after an apostrophe.
error-file-date-cell = The answer on line { $line }, under "{ $name }", is formatted as a date ({ $shown }). Excel does that to 1/2 or 3-4. Format the cell as Text, and type it again.
error-file-two-answers = The file gives "{ $question }" two answers on one clip: "{ $one }" and "{ $other }". Delete the row that is wrong.
error-file-some-without-clip = Some rows name a clip, but answered rows that name none number { $count }. Fill in their clip, or name it with --clip; * means all clips.
error-file-sheets-without-clip = The sheets { $names } hold answers, but do not say which clip each is for. Add a clip column, or name the clip with --clip; * means all clips.

sheet-heading = Sheet "{ $name }":
columns-used = Columns: { $columns }.
columns-not-used = Not used: { $columns }.
column-doubt-counts = "{ $name }" holds counts or ticks, not words.
column-doubt-dates = "{ $name }" seems to hold dates. To use them: --column "date={ $name }"
column-doubt-hidden = "{ $name }" is hidden in the sheet.
column-doubt-labels = "{ $name }" holds other values than your labels.
column-doubt-match = "{ $name }" is only my nearest guess. To edit your answers, export them with --format answers-xlsx.
column-doubt-names = "{ $name }" holds people's names, not comment ids.
column-doubt-varies = "{ $name }" changes from row to row, so it is not about the clip.
column-doubt-whose = I cannot tell whose replies "{ $name }" holds. If they are yours, take it as the answer: --column "answer={ $name }"
field-text = comment or question
field-answer = your answer
field-clip = clip
field-title = clip's title
field-description = clip's description
field-label = label
field-id = comment's id
field-author = author
field-author_id = author's id
field-parent = id of the thread
field-by_owner = written by you?
field-published_at = date
field-reply = a viewer's reply
field-reply_author = reply's author
field-answer_id = exported answer's id
field-none = not used
first-rows = Rows: { $count }. They begin:
nothing-stored = Nothing has been stored.
nothing-stored-yet = Nothing has been stored yet. Importing will do this:
pick-column = Which column did I get wrong?
pick-field = What does "{ $name }" hold?
button-import = Import
button-change-columns = Change columns
button-discard-file = Cancel

imported-hidden-sheet = The sheet "{ $name }" is hidden, and was left out.
imported-hidden-rows = Hidden or filtered-out rows, left out: { $count }.
imported-error-cells = Cells that hold an error such as #NAME?, left out: { $count }.
imported-struck-cells = Cells that are struck through, left out: { $count }.
imported-placeholders = Marks such as N/A or a dash, taken as no answer: { $count }.
imported-all-clips = The rows name no clip, so their answers hold on all clips.
imported-no-clip = Rows that name no clip, put under "{ $name }": { $count }.
imported-renumbered = Clips on which these ids already belong to other comments: { $count }. The ids were taken for row numbers, and nothing was overwritten.
imported-second-answers = Comments that read like another but have a different answer, each given its own group: { $count }.
imported-unchanged = Answers that are as they were: { $count }.
imported-answer-replaced = Changed: "{ $question }" now has "{ $new }" instead of "{ $old }".
imported-answer-beside = Added in another language: "{ $question }" has "{ $new }" as well as "{ $old }".
imported-answer-parted = Changed: "{ $question }" now has "{ $new }". "{ $old }" keeps the answer that they shared.
imported-answer-deleted = Deleted: the answer "{ $old }" to "{ $question }".
imported-answer-renamed = Renamed: "{ $old }" is now "{ $question }".
imported-answer-outdated = Not brought back: "{ $old }" is an earlier answer to "{ $question }", since changed or deleted. It is in the group's History.
imported-answer-kept = Kept: the file has no answer to "{ $question }", which still has "{ $old }". If that is wrong, delete it in the chat.
imported-more-changes = Further answers affected: { $count }.

page-title = Questions and answers
page-search = Search the questions
page-about = { $count ->
    [one] The answer to a question that viewers ask.
   *[other] Answers to { $count } questions that viewers ask.
}
page-count = { $count ->
    [one] { $count } answer
   *[other] { $count } answers
}
page-watch = Watch
page-all-clips = All clips
page-every-clip = About every clip
page-best = Closest answers first
page-nothing-found = Nothing found. Try fewer or other words, or ask in the comments.
page-share = Link to this answer
page-copied = Link copied
page-gone = What that link led to is no longer here. Try a search.
error-no-answers = There are no answers to show yet. Answer a question first, or import a sheet of answers. Withheld answers and unlisted clips are left out unless you add --everything.
faq-file = The same FAQ as a web page in one file. Put it on any web host, and link to it under your clip.
button-answer-sheet = Edit answers in a spreadsheet
answer-sheet = Change a question or an answer, empty an answer to delete it, or add rows. Then send the file back to me.
found-instead = Nothing has exactly those words. Showing: { $words }
