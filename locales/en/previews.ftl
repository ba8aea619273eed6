### What a chat shows for a link. The server fills these in, and knows no plural forms, so they can have no variants
### that a number chooses.

preview_description = The sliding puzzle as a live race. Same board, first in order wins.
preview_ghost = Beat my run at Tilerace!
preview_daily = Today’s board at Tilerace
preview_lobby = A { $size } sliding puzzle. Same board, first in order wins.
preview_won = { $name } won in { $time }
preview_ended = A { $size } race of { $players }. See how it went, or join the next.
preview_solved = { $name } solved it in { $time }
preview_solved_in_practice = { $name } solved it in { $time }, in practice
preview_challenge = A { $size } sliding puzzle. You get the same board: can you beat that?
