### The home page.

# The words in brackets are stressed.
home_motto = Same board. [First in order wins.]
home_pitch = Race your friends at the sliding puzzle. One link, no sign-up.
home_more_ways = More ways to race
home_more_pages = More pages
home_alone = Play alone
# The words in brackets are in large type, on a line of their own.
home_shuffle = [{ shuffle_name }]shuffle
# The words in brackets are for a screen reader alone.
home_size = { $size }[ { shuffle_word }]
# Marks the board that was left half-way.
home_go_on = go on

race_a_friend = Race a friend
race_now = Race now
you_are_offline = You are offline. Friends need a connection; computers do not.
race_code = Race code
race_code_prompt = Have a code?
race_code_join = Join
race_code_unknown = No race has the code { $code }. Check it with your friend.
race_code_other_link = That link is not a race’s.
