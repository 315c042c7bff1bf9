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

  # Each of these is served once its Debian package is installed, after a reload.
  # They show no offensive words, names or abbreviations.
  spanish: # hunspell-es
    words: {path: /usr/share/hunspell/es_ES.dic, optional: true}
    longest: 6
    common: [spanish-basic.txt, spanish-familiar.txt]
    frequency:
      - {path: spanish-basic.txt, rarity: 0}
      - {path: spanish-familiar.txt, rarity: 2}
    hidden: spanish-hidden.txt

  french: # hunspell-fr-classical
    words: {path: /usr/share/hunspell/fr_FR.dic, optional: true}
    longest: 6
    common: [french-basic.txt, french-familiar.txt]
    frequency:
      - {path: french-basic.txt, rarity: 0}
      - {path: french-familiar.txt, rarity: 2}
    hidden: french-hidden.txt

  german: # hunspell-de-de
    words: {path: /usr/share/hunspell/de_DE.dic, optional: true}
    longest: 6
    common: [german-basic.txt, german-familiar.txt]
    frequency:
      - {path: german-basic.txt, rarity: 0}
      - {path: german-familiar.txt, rarity: 2}
    hidden: german-hidden.txt
