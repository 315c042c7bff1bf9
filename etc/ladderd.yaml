# ladderd's dictionaries and limits; ladderd.yaml(5) has every key.
# After a change: `ladderd --check`, then `systemctl reload-or-restart ladderd`.

default: family

# Memory for precomputed distances, which make ladders faster. 0 turns them off.
#distance-cache: 64M

#limits:
#  connections: 4096
#  rows: 1000000      # in one reply
#  work-seconds: 10   # to compute one answer
#  wait-seconds: 60   # until a reply begins
#  reply-memory: 256M # for all unsent replies
#  stall-seconds: 60  # a client that reads nothing of its reply is dropped

dictionaries:
  # Every word, offensive ones too.
  english:
    words: &words /usr/share/dict/american-english
    capitalized: skip # leaves out names
    # Puzzles are made of these: the first levels of Debian's scowl.
    common: &common
      - {path: /usr/share/dict/scowl/english-words.10, optional: true}
      - {path: /usr/share/dict/scowl/english-words.20, optional: true}
      - {path: /usr/share/dict/scowl/english-words.35, optional: true}
      - {path: /usr/share/dict/scowl/american-words.10, optional: true}
      - {path: /usr/share/dict/scowl/american-words.20, optional: true}
      - {path: /usr/share/dict/scowl/american-words.35, optional: true}
    # Puzzles and best ladders prefer the most familiar of them.
    frequency: &frequency
      - {path: /usr/share/dict/scowl/english-words.10, rarity: 0, optional: true}
      - {path: /usr/share/dict/scowl/english-words.20, rarity: 2, optional: true}
      - {path: /usr/share/dict/scowl/english-words.35, rarity: 6, optional: true}
      - {path: /usr/share/dict/scowl/american-words.10, rarity: 0, optional: true}
      - {path: /usr/share/dict/scowl/american-words.20, rarity: 2, optional: true}
      - {path: /usr/share/dict/scowl/american-words.35, rarity: 6, optional: true}
      - {path: familiar.txt, rarity: 2}

  # Relative paths start in this folder, which is also the place for your own
  # lists: the systemd service cannot see /home or /tmp.
  example: example.txt

  # The same, but offensive words are never shown, nor abbreviations and Roman
  # numerals. Players may still use them.
  family:
    words: *words
    capitalized: skip
    common: *common
    frequency: *frequency
    hidden: [offensive.txt, not-words.txt]
