# ladderd's dictionaries and limits; ladderd.yaml(5) has every key.
# After a change: `ladderd --check`, then `systemctl reload ladderd`.

default: english

# Memory for precomputed distances, which make ladders faster. 0 turns them off.
#distance-cache: 64M

#limits:
#  connections: 4096
#  rows: 1000000      # in one reply
#  work-seconds: 10   # to compute one answer
#  stall-seconds: 60  # a client that reads nothing of its reply is dropped

dictionaries:
  english:
    words: /usr/share/dict/american-english  # Debian's wamerican
    capitalized: skip                        # leaves out names
    # Puzzles are made of these: the everyday levels of Debian's scowl.
    common:
      - {path: /usr/share/dict/scowl/english-words.10, optional: true}
      - {path: /usr/share/dict/scowl/english-words.20, optional: true}
      - {path: /usr/share/dict/scowl/english-words.35, optional: true}
      - {path: /usr/share/dict/scowl/american-words.10, optional: true}
      - {path: /usr/share/dict/scowl/american-words.20, optional: true}
      - {path: /usr/share/dict/scowl/american-words.35, optional: true}
    # Nothing is hidden, so answers can contain offensive words. Those that you
    # list in this file are still accepted from players, but never shown.
    #hidden: hidden.txt

  # Relative paths start in this folder, which is also the place for your own
  # lists: the systemd service cannot see /home or /tmp.
  example: example.txt
