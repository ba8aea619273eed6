### The journal: every solve, and how it travels.

solves = Solves
solves_none = Nothing yet. Every game and race that you play will be here.
solves_earlier = Earlier solves
solves_in_hand = Not over yet
journal_failing = Storage is full or blocked, so your solves may be lost when this page closes. You can still play, and export them.

## One solve. $board is such as “4×4 easy”.

solve = Your solve
solve_alone = { $board }, alone
solve_struck = Struck
solve_spoilt = Practice, counted as DNF
solve_challenge = Challenge a friend
solve_strike = Strike from my statistics
solve_put_back = Put back in my statistics
solve_no_moves = Its moves were not kept, so it has no replay.
solve_sealed = This board may still be in a race, so its replay opens later.
solve_unknown = No such solve here
solve_unknown_cause = A solve opens only on a device that has it. To show it to a friend, send them a challenge.

## Sessions.

session = Session
session_all = All sessions
session_current = This session
session_from = From { $date }
session_new = New session
session_empty = Your solves will be listed here. Space deals the next board.
session_number = #
# These are short for “average of 5” and “average of 12”.
session_average = ao{ $count }
session_best = best
session_new_best = new best
session_earlier = Earlier

## Files.

files = Your solves as a file
files_note = Importing merges, so nothing is lost or doubled. It takes this file, or a CSV of statistics.
files_export = Export
files_import = Import
import_done =
    { $changed ->
        [0] Nothing new: you have all of that file already.
        [one] { $changed } solve imported.
       *[other] { $changed } solves imported.
    }
import_failed = { $cause } Nothing was imported.
import_no_room = Storage is full or blocked.
import_unreadable = The browser could not read that file.
import_too_large = That file is larger than the limit of { $most } MB.
import_foreign = That is not a file of Tilerace solves. From a spreadsheet, save it as CSV in UTF-8, with its header.
import_damaged = That file has been cut short or changed.
import_newer = A later version of Tilerace wrote that file. Reload, and try again.
import_empty = That file has no solves in it.
import_entry = Solve { $nth } cannot be right: { $cause }.
import_row = Line { $line } cannot be right: { $cause }.
import_no_board = it has no board of its size
import_other_board = its seed does not deal its board
import_false_route = its moves do not agree with its board and its figures
import_bad_date = its date is out of range
import_no_column = The column “{ $column }” is missing.
import_empty_cell = Line { $line } has nothing under “{ $column }”.
import_cell = Line { $line } has “{ $text }” under “{ $column }”, which cannot be read.
import_ambiguous_date = Line { $line } has “{ $text }”, where either the day or the month could be first. Save the dates as year-month-day.

## The server's copy. Sizes are in megabytes.

keep = Keep my solves on the server
keep_heading = Keep them safe
keep_off_note = Your solves are on this device alone. On the server they follow you to other devices, and outlast a cleared browser. Up to { $most } MB.
keep_offer = Your solves stay behind, unless the server keeps them.
keep_working = Your solves are kept on the server. Catching up…
keep_up_to_date = Your solves are kept on the server, and up to date: { $used } of { $most } MB.
keep_full = The server’s { $most } MB for your solves are full, so new ones stay on this device. Export them to be safe.
keep_failed = Your latest solves are not on the server yet. { $cause }
keep_stop = Stop keeping them
keep_stop_warning = The server’s copy will be deleted. Each device keeps the solves that it has.
keep_stop_agree = Delete the copy

## The recovery link.

recovery_note = A recovery link makes any browser you again, with your races and groups.
recovery_without_copy = It brings your solves back only if the server keeps them.
recovery_make = Save a recovery link
recovery_works = You have a recovery link. It cannot be shown again.
recovery_advice = Keep it away from this browser, such as in a password manager. Whoever has it becomes you.
recovery_download = Save as a file
recovery_revoke = Revoke the link
recovery_revoke_warning = The link will stop working. A device that has already used it stays you.
recovery_revoke_agree = Revoke
recover = Be you again
recover_how = This link brings your races, groups and kept solves to this device.
recover_go = Recover
recover_unknown = This recovery link has been revoked, or is cut short.
