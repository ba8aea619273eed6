### What this server keeps. The figures are its own settings.

privacy = Privacy
privacy_intro = There is no sign-up, no advertising and no tracking. The game asks for no email address or age, and loads nothing from any other site.

privacy_kept = What is kept, and for how long
privacy_cookie = A cookie with a random number, which is how the game knows you
privacy_cookie_time = For a year after you last played.
privacy_results = Each race and challenge: the name that you typed, your moves, your time and your place
privacy_ratings = Your ratings, best times, daily boards, token and any public name
privacy_tables = Each group: its people’s names, their points and their latest results
privacy_copy = A copy of your solves, only if you ask for one
privacy_device = Your solves and settings, on your own device
privacy_device_time = Until you or your browser clear them.
privacy_until_deleted = Until you delete your data.
privacy_days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
privacy_for_days = For { privacy_days }.
privacy_tables_time = For { privacy_days } after its last race.
privacy_copy_until_deleted = Until you stop it, or delete your data.
privacy_copy_days = Until you stop it, or have not used it for { privacy_days }.

privacy_seen = Who sees it
privacy_seen_by = Whoever has a race’s link sees the names typed in it, and a group’s host can download its results. Leaderboards are public, and show a generated name unless you choose one. Whoever runs this server can read all that it keeps.
privacy_address = The game counts requests by network address, in memory, to stop abuse. It never stores or logs the address, though a network or a proxy in front of it may.

privacy_deleting = Deleting it
privacy_delete_how = Open [You] on your own device, and press “{ data_delete }”. That acts at once, and you can download everything first. Past races keep your moves and place, under “a former player”.
privacy_no_backups = The game makes no backups by itself. Any that its operator makes are not changed.
privacy_backups =
    { $count ->
        [one] A backup is made each day, and the last one is kept. What you delete stays in it until it is replaced.
       *[other] A backup is made each day, and the last { $count } are kept. What you delete stays in those until they are replaced.
    }

privacy_operator = Who runs this server
privacy_no_contact = They have not said how to reach them. Ask whoever gave you the link.
