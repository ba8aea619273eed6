### The coach: hints, lessons, drills and the review by stages. A tile is named by its number.

part_row = Row { $row }
part_last_rows = The last two rows
part_tile = The { $tile }
part_pair = The { $first } and the { $second }
part_last_three = The last three tiles

goal_board = Put every tile in order
goal_row = Put row { $row } in order
goal_tile = Bring the { $tile } home
goal_pair = Bring the { $first } and the { $second } home

## A hint’s reason. The part in [brackets] is bold. Of a pair, $first is parked, and $second follows it.

aim_home = [Next is the { $tile }.] Take the gap round to its side that is nearer its home, and slide it in. Do so until it is there.
aim_park = [The { $first } and the { $second } go in together.] First park the { $first } where the { $second } belongs.
aim_clear = [The { $second } is in the way.] Parking the { $first } now would shut it in, so first take it { aim_away }.
aim_free = [The { $second } is shut in.] Let it out past the { $first }, and take it { aim_away }.
aim_away =
    { $line ->
        [row] two squares below its home
       *[column] two squares to the right of its home
    }
aim_follow =
    { $line ->
        [row] [Line them up.] Leave the { $first } where it is, and bring the { $second } below it.
       *[column] [Line them up.] Leave the { $first } where it is, and bring the { $second } to its right.
    }
aim_turn = [Turn the pair in.] Take the gap round them, to the { $first }’s home. The { $first } slides in, and the { $second } follows.
aim_near = [A short cut.] The { $first } and the { $second } are within four moves of home, with no lining up.
aim_close = [Nearly there.] One move puts the { $first } and the { $second } home.
aim_round = [Three to go.] Slide the { $first }, the { $second } and the { $third } round until they are home.

## Playing with the coach.

coach = The coach
coach_offer = Finish it with the coach
coach_tile = Which tile?
coach_move = Next move
coach_show = Show step
coach_tap = Tap the { $tile }.
coach_watch = Watch, then try it yourself.
coach_failed = The coach did not load. Press again to retry.
coach_done = Well done!
coach_next = Next
coach_finished = You finished it! The course in Learn teaches each step.

## The course.

learn_heading = Learn to solve it
learn_intro = Six short lessons take you from your first tile to a whole 4×4.
learn_start = Start
learn_go_on = Go on with lesson { $lesson }
learn_passed = Done
lesson_of = { $lesson } of { $lessons }
lesson_next = Next lesson
lesson_name =
    { $lesson ->
        [1] Sliding and runs
        [2] One tile home
        [3] A row’s last two
        [4] The last two rows
        [5] A whole 3×3
       *[6] A whole 4×4
    }
lesson_how =
    { $teaches ->
        [slide] Tap a tile beside the gap, and it slides in. The gap ends up last.
        [run] Tap a far tile in line with the gap, and all between slide with it. That is a run: two will do here.
        [tile] Its home is the top left corner. Bring the gap next to it, on the side nearer home, and slide it in. Then take the gap round it, and do so again.
        [next] The same again, but leave the 1 alone. Take the gap round the other side.
        [turn] A row’s last two go in together. These start lined up: take the gap to the 2’s home, then tap the 2 and the 3.
        [pair] Bring the 3 to the corner, with the 4 under it. Then turn the pair in.
        [swapped] These start swapped, with the 4 shut in. Take the 4 two squares below the corner. Then park the 3, and line them up afresh.
        [column] The last two rows go by columns. Park the 7 where the 4 belongs, with the 4 to its right, and turn them in. The rest just go round.
        [columns] Turn in the 13 and the 9 as a pair, then the 14 and the 10. The last three just go round.
        [three] Bring the 1 home, then the 2 and the 3 as a pair. Then do the last two rows.
       *[four] Do row 1, then row 2, then the last two rows. Leave each finished row alone.
    }
lesson_on = On to the next board.
lesson_passed = That is lesson { $lesson } done.
lesson_last_passed = You solved a 4×4! Every size goes the same way. Now race a computer that suits you.

## Drills.

drills = Drills
drills_intro = Endless positions for one part, with its shortest length to aim at. They stay out of your statistics.
drills_steps = One step at a time
drill_target = The shortest way takes { moves }, leaving finished rows alone.
drill_count = { moves } · shortest { $shortest }
drill_shortest = { moves }: that is the shortest!
drill_longer = { moves }. The shortest is { $shortest }.
drill_shorter = { moves }, by moving a finished row. Without that, the shortest is { $shortest }.
drill_show = Show shortest
drill_next = Next position
drill_suggested = Most to gain in your latest solves
drill_go = Drill it

## The review by stages.

stages = By stages
stages_looking = Going through your solve…
stages_failed = The coach did not load.
stages_praise = You followed the method well: { moves }, against the coach’s { $method } from where you began each stage.
stages_time = You spent { $thinking } thinking, and { $moving } moving.
stages_not_by_rows = Lower tiles came home along with the rows above them, so this solve is not judged by rows.
stages_shortest = Shortest
stages_thinking = Thinking
stages_moving = Moving
stages_unfinished = not finished
stages_shortest_note = Shortest is from where you began that part, and leaves finished rows alone.
stages_thinking_note = Thinking is what a wait takes beyond twice your usual one.
focus = To work on: { $part }
focus_gain = Most to gain: { $part }
focus_none = No part stands out, so go for speed.
focus_stopped = This is where you stopped.
focus_moves = It took { moves }, and the shortest is { $shortest }.
focus_thinking = It had the most thinking, { $time }. Look for the next tile while you move this one.
focus_again = Try this part again
