# seed: any private word    # decides which games are played; `playgrade pack` leaves it out
# required: ["log.*"]       # files that must be handed in; the criterion is `files`

# limits:
#   turnSeconds: 2
#   memoryMegabytes: 256

# deadline:
#   at: 2031-02-03 23:59
#   zone: America/Los_Angeles
#   late: { percentPerDay: 10 }   # or `refuse`
#   extensions:
#     aquill: 2031-02-06 23:59

# supply: [Driver.java, lib/course.jar] # built with every program
# main: Driver                          # the entry point, where there is a choice
# flags: { c: [-Wall, -Werror] }        # by language: java, c, cpp
