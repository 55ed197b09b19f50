# Rule numbers, and gists in the suite's own words. Where they differ, the official text decides.
format: 1
edition: "2010-07"
effective: "2010-07-16"
current_edition: "2026-04"

documented:
  "100.1":
    gist: "The rules cover every game with at least two players."
    untestable: "Statement of scope."
    current: ["100.1"]
    change: "same"
  "100.1a":
    gist: "A game is two-player when exactly two players start it."
    current: ["100.1a"]
    change: "same"
  "100.1b":
    gist: "A game is multiplayer when three or more start it, and it stays so after players leave."
    current: ["100.1b"]
    change: "same"
  "100.2":
    gist: "Each player brings a deck, markers for tokens and counters, and a means of tracking life."
    untestable: "Physical equipment."
    current: ["100.2"]
    change: "same"
  "100.2a":
    gist: "A constructed deck has 60 or more cards and at most 4 per English name, with basic lands exempt from the cap."
    current: ["100.2a"]
    change: "changed"
    change_note: "Extension: cards with interchangeable names (201.3) share one cap of four."
  "100.2b":
    gist: "A limited deck has 40 or more cards, all taken from the product the player opened, with no cap on copies beyond what was opened."
    current: ["100.2b"]
    change: "changed"
    change_note: "Conflict (with the literal old text): basic lands from outside the opened product are now expressly allowed."
  "100.3":
    gist: "Certain casual variants need extra things such as dice or nontraditional cards."
    untestable: "Physical equipment."
    current: ["100.3"]
    change: "same"
  "100.4":
    gist: "A player may keep a sideboard, extra cards that are not in the deck and can be swapped in between games of a match."
    current: ["100.4", "400.11a"]
    change: "same"
  "100.4a":
    gist: "A constructed sideboard has either 0 or exactly 15 cards, and the cap of four copies counts deck and sideboard together."
    current: ["100.4a"]
    change: "changed"
    change_note: "Conflict: any size from 0 to 15 is legal."
  "100.4b":
    gist: "In individual limited play the sideboard is the player's pool minus their deck."
    current: ["100.4b"]
    change: "same"
  "100.4c":
    gist: "In Two-Headed Giant limited play the team has one sideboard: its pool minus both decks."
    current: ["100.4c"]
    change: "same"
  "100.5":
    gist: "Deck size has no upper limit."
    current: ["100.5"]
    change: "same"
  "102.1":
    gist: "Whoever's turn it is is the active player and everyone else is nonactive."
    current: ["102.1"]
    change: "same"
  "102.2":
    gist: "With two players, each one's opponent is the other."
    current: ["102.2"]
    change: "same"
  "102.3":
    gist: "In team games the others on one's team are teammates and everyone on any other team is an opponent."
    current: ["102.3"]
    change: "same"
  "103.1":
    gist: "The game opens with every deck being shuffled, opponents may shuffle or cut it too, and it then becomes the library."
    current: ["103.3"]
    change: "changed"
    change_note: "Conflict (order only): shuffling now comes after the starting player is chosen and after the pregame steps of 103.2."
  "103.2":
    gist: "After shuffling, one player picks who starts: in game one a player found by any agreed method, later the previous game's loser, and after a draw whoever picked in the drawn game."
    current: ["103.1"]
    change: "changed"
    change_note: "Conflict (order only): this choice is now the first step, before shuffling; who makes it is unchanged."
  "103.2a":
    gist: "When teams share turns, a team rather than a player is chosen to start."
    current: ["103.1a"]
    change: "same"
  "103.3":
    gist: "With the starting player settled, everyone is set to 20 life and draws 7 cards."
    current: ["103.4", "103.5", "119.1"]
    change: "same"
  "103.3a":
    gist: "A Two-Headed Giant team starts on a single shared total of 30 life."
    current: ["103.4a", "119.1a"]
    change: "same"
  "103.4":
    gist: "In rounds, players declare keep or mulligan in turn order from the starting player, then all mulligans happen together: shuffle the hand in and draw one card fewer; a keep is final and an empty hand must be kept."
    current: ["103.5"]
    change: "changed"
    change_note: "Conflict: every mulligan now draws a full 7, after which the player puts one card per mulligan taken on the bottom of the library in an order of their choice."

sections:
  "100":
    title: "General"
    rules: >-
      100.1 100.1a 100.1b 100.2 100.2a 100.2b 100.3 100.4 100.4a 100.4b 100.4c 100.4d 100.5 100.6 100.6a
      100.6b
  "101":
    title: "The Magic Golden Rules"
    rules: >-
      101.1 101.2 101.2a 101.3 101.4 101.4a 101.4b 101.4c 101.4d
  "102":
    title: "Players"
    rules: >-
      102.1 102.2 102.3
  "103":
    title: "Starting the Game"
    rules: >-
      103.1 103.2 103.2a 103.2b 103.3 103.3a 103.3b 103.3c 103.3d 103.4 103.4a 103.4b 103.4c 103.4d 103.5
      103.5a 103.6 103.7 103.7a 103.7b 103.7c
  "104":
    title: "Winning and Losing"
    rules: >-
      104.1 104.2 104.2a 104.2b 104.2c 104.2d 104.3 104.3a 104.3b 104.3c 104.3d 104.3e 104.3f 104.3g 104.3h
      104.3i 104.3j 104.3k 104.4 104.4a 104.4b 104.4c 104.4d 104.4e 104.4f 104.4g 104.4h 104.4i 104.5
  "105":
    title: "Colors"
    rules: >-
      105.1 105.2 105.2a 105.2b 105.2c 105.3 105.4
  "106":
    title: "Mana"
    rules: >-
      106.1 106.1a 106.1b 106.2 106.3 106.4 106.4a 106.5 106.6 106.7 106.8 106.9 106.10
  "107":
    title: "Numbers and Symbols"
    rules: >-
      107.1 107.1a 107.1b 107.1c 107.2 107.3 107.3a 107.3b 107.3c 107.3d 107.3e 107.3f 107.3g 107.3h 107.4
      107.4a 107.4b 107.4c 107.4d 107.4e 107.4f 107.5 107.6 107.7 107.8 107.8a 107.8b 107.9 107.10 107.11
      107.12
  "108":
    title: "Cards"
    rules: >-
      108.1 108.2 108.2a 108.3 108.3a 108.3b 108.4 108.4a 108.5 108.6
  "109":
    title: "Objects"
    rules: >-
      109.1 109.2 109.2a 109.2b 109.2c 109.2d 109.3 109.4 109.4a 109.4b 109.4c 109.5
  "110":
    title: "Permanents"
    rules: >-
      110.1 110.2 110.2a 110.3 110.4 110.4a 110.4b 110.4c 110.5 110.5a 110.5b 110.5c 110.5d 110.5e 110.5f
      110.5g 110.6 110.6a 110.6b 110.6c 110.6d
  "111":
    title: "Spells"
    rules: >-
      111.1 111.1a 111.1b 111.2 111.3 111.4
  "112":
    title: "Abilities"
    rules: >-
      112.1 112.1a 112.1b 112.2 112.2a 112.2b 112.2c 112.2d 112.3 112.3a 112.3b 112.3c 112.3d 112.4 112.5
      112.6 112.6a 112.6b 112.6c 112.6d 112.6e 112.6f 112.6g 112.6h 112.6i 112.6j 112.6k 112.6m 112.7 112.7a
      112.8 112.9 112.10 112.11
  "113":
    title: "Emblems"
    rules: >-
      113.1 113.2 113.3 113.4 113.5
  "114":
    title: "Targets"
    rules: >-
      114.1 114.1a 114.1b 114.1c 114.1d 114.1e 114.2 114.3 114.4 114.5 114.6 114.6a 114.6b 114.6c 114.7 114.8
      114.8a 114.8b 114.8c 114.9 114.9a 114.9b
  "115":
    title: "Special Actions"
    rules: >-
      115.1 115.2 115.2a 115.2b 115.2c 115.2d 115.2e 115.2f 115.3
  "116":
    title: "Timing and Priority"
    rules: >-
      116.1 116.1a 116.1b 116.1c 116.1d 116.2 116.2a 116.2b 116.2c 116.2d 116.2e 116.3 116.3a 116.3b 116.3c
      116.3d 116.4 116.5 116.6 116.7
  "117":
    title: "Costs"
    rules: >-
      117.1 117.2 117.3 117.3a 117.3b 117.3c 117.4 117.5 117.5a 117.6 117.6a 117.7 117.7a 117.7b 117.7c 117.8
      117.8a 117.8b 117.8c 117.8d 117.9 117.9a 117.9b 117.9c 117.9d 117.10 117.11 117.12 117.12a
  "118":
    title: "Life"
    rules: >-
      118.1 118.1a 118.1b 118.1c 118.1d 118.2 118.3 118.4 118.4a 118.5 118.6 118.7 118.8
  "119":
    title: "Damage"
    rules: >-
      119.1 119.1a 119.2 119.2a 119.2b 119.3 119.3a 119.3b 119.3c 119.3d 119.3e 119.4 119.4a 119.4b 119.4c
      119.5 119.6 119.7 119.8
  "120":
    title: "Drawing a Card"
    rules: >-
      120.1 120.2 120.2a 120.2b 120.3 120.3a 120.4 120.5 120.6 120.6a 120.6b 120.6c 120.7
  "121":
    title: "Counters"
    rules: >-
      121.1 121.1a 121.1b 121.1c 121.2 121.3 121.4 121.5
  "200":
    title: "General"
    rules: >-
      200.1 200.2 200.3
  "201":
    title: "Name"
    rules: >-
      201.1 201.2 201.3 201.4 201.4a 201.4b 201.4c 201.5
  "202":
    title: "Mana Cost and Color"
    rules: >-
      202.1 202.1a 202.1b 202.2 202.2a 202.2b 202.2c 202.2d 202.2e 202.3 202.3a 202.3b 202.3c 202.4
  "203":
    title: "Illustration"
    rules: >-
      203.1
  "204":
    title: "Type Line"
    rules: >-
      204.1 204.1a 204.1b 204.2 204.2a 204.2b 204.2c 204.3 204.3a 204.3b 204.3c 204.3d 204.3e 204.3f 204.3g
      204.3h 204.3i 204.3j 204.3k 204.3m 204.3n 204.4 204.4a 204.4b 204.4c 204.4d 204.4e 204.4f 204.4g
  "205":
    title: "Expansion Symbol"
    rules: >-
      205.1 205.2 205.3 205.4 205.5
  "206":
    title: "Text Box"
    rules: >-
      206.1 206.2 206.2a 206.2b 206.2c 206.3 206.4
  "207":
    title: "Power/Toughness"
    rules: >-
      207.1 207.2 207.2a 207.2b 207.3
  "208":
    title: "Loyalty"
    rules: >-
      208.1 208.2
  "209":
    title: "Hand Modifier"
    rules: >-
      209.1
  "210":
    title: "Life Modifier"
    rules: >-
      210.1
  "211":
    title: "Information Below the Text Box"
    rules: >-
      211.1 211.1a 211.1b 211.1c
  "300":
    title: "General"
    rules: >-
      300.1 300.2 300.2a 300.2b
  "301":
    title: "Artifacts"
    rules: >-
      301.1 301.2 301.3 301.4 301.5 301.5a 301.5b 301.5c 301.5d 301.6
  "302":
    title: "Creatures"
    rules: >-
      302.1 302.2 302.3 302.4 302.4a 302.4b 302.4c 302.5 302.6 302.7
  "303":
    title: "Enchantments"
    rules: >-
      303.1 303.2 303.3 303.4 303.4a 303.4b 303.4c 303.4d 303.4e 303.4f 303.4g 303.4h
  "304":
    title: "Instants"
    rules: >-
      304.1 304.2 304.3 304.4 304.5
  "305":
    title: "Lands"
    rules: >-
      305.1 305.2 305.3 305.4 305.5 305.6 305.7 305.8 305.9
  "306":
    title: "Planeswalkers"
    rules: >-
      306.1 306.2 306.3 306.4 306.5 306.5a 306.5b 306.5c 306.5d 306.6 306.7 306.8 306.9
  "307":
    title: "Sorceries"
    rules: >-
      307.1 307.2 307.3 307.4 307.5 307.5a
  "308":
    title: "Tribals"
    rules: >-
      308.1 308.2
  "309":
    title: "Planes"
    rules: >-
      309.1 309.2 309.3 309.4 309.5 309.6 309.7
  "310":
    title: "Vanguards"
    rules: >-
      310.1 310.2 310.3 310.4 310.5 310.6 310.7
  "311":
    title: "Schemes"
    rules: >-
      311.1 311.2 311.3 311.4 311.5 311.6 311.7
  "400":
    title: "General"
    rules: >-
      400.1 400.2 400.3 400.4 400.4a 400.4b 400.5 400.6 400.7 400.7a 400.7b 400.7c 400.7d 400.7e 400.7f 400.8
      400.9 400.10 400.10a 400.10b 400.10c 400.11
  "401":
    title: "Library"
    rules: >-
      401.1 401.2 401.3 401.4 401.5 401.6 401.7 401.8
  "402":
    title: "Hand"
    rules: >-
      402.1 402.2 402.3
  "403":
    title: "Battlefield"
    rules: >-
      403.1 403.2 403.3 403.4 403.5
  "404":
    title: "Graveyard"
    rules: >-
      404.1 404.2 404.3
  "405":
    title: "Stack"
    rules: >-
      405.1 405.2 405.3 405.4 405.5 405.6 405.6a 405.6b 405.6c 405.6d 405.6e 405.6f 405.6g 405.6h
  "406":
    title: "Exile"
    rules: >-
      406.1 406.2 406.3 406.4 406.5 406.6 406.7
  "407":
    title: "Ante"
    rules: >-
      407.1 407.2 407.3 407.4
  "408":
    title: "Command"
    rules: >-
      408.1 408.2 408.3
  "500":
    title: "General"
    rules: >-
      500.1 500.2 500.3 500.4 500.5 500.6 500.7 500.8 500.9 500.10 500.11
  "501":
    title: "Beginning Phase"
    rules: >-
      501.1
  "502":
    title: "Untap Step"
    rules: >-
      502.1 502.2 502.3
  "503":
    title: "Upkeep Step"
    rules: >-
      503.1 503.2
  "504":
    title: "Draw Step"
    rules: >-
      504.1 504.2 504.3
  "505":
    title: "Main Phase"
    rules: >-
      505.1 505.1a 505.2 505.3 505.4 505.5 505.5a 505.5b
  "506":
    title: "Combat Phase"
    rules: >-
      506.1 506.2 506.2a 506.2b 506.3 506.3a 506.3b 506.3c 506.4 506.4a 506.4b 506.4c 506.4d 506.5 506.6
      506.6a 506.6b 506.6c 506.6d 506.6e 506.6f 506.6g
  "507":
    title: "Beginning of Combat Step"
    rules: >-
      507.1 507.2 507.3
  "508":
    title: "Declare Attackers Step"
    rules: >-
      508.1 508.1a 508.1b 508.1c 508.1d 508.1e 508.1f 508.1g 508.1h 508.1i 508.1j 508.2 508.2a 508.3 508.4
      508.5 508.5a 508.6
  "509":
    title: "Declare Blockers Step"
    rules: >-
      509.1 509.1a 509.1b 509.1c 509.1d 509.1e 509.1f 509.1g 509.1h 509.2 509.2a 509.3 509.3a 509.4 509.4a
      509.4b 509.4c 509.4d 509.4e 509.4f 509.4g 509.5 509.6 509.7
  "510":
    title: "Combat Damage Step"
    rules: >-
      510.1 510.1a 510.1b 510.1c 510.1d 510.1e 510.1f 510.2 510.3 510.4 510.5
  "511":
    title: "End of Combat Step"
    rules: >-
      511.1 511.2 511.3
  "512":
    title: "Ending Phase"
    rules: >-
      512.1
  "513":
    title: "End Step"
    rules: >-
      513.1 513.1a 513.2 513.3
  "514":
    title: "Cleanup Step"
    rules: >-
      514.1 514.2 514.3 514.3a
  "600":
    title: "General"
    rules: ""
  "601":
    title: "Casting Spells"
    rules: >-
      601.1 601.1a 601.2 601.2a 601.2b 601.2c 601.2d 601.2e 601.2f 601.2g 601.2h 601.3 601.3a 601.3b 601.4
      601.5 601.5a
  "602":
    title: "Activating Activated Abilities"
    rules: >-
      602.1 602.1a 602.1b 602.1c 602.1d 602.2 602.2a 602.2b 602.3 602.3a 602.3b 602.4 602.5 602.5a 602.5b
      602.5c 602.5d 602.5e
  "603":
    title: "Handling Triggered Abilities"
    rules: >-
      603.1 603.2 603.2a 603.2b 603.2c 603.2d 603.2e 603.2f 603.3 603.3a 603.3b 603.3c 603.3d 603.4 603.5
      603.6 603.6a 603.6b 603.6c 603.6d 603.6e 603.6f 603.7 603.7a 603.7b 603.7c 603.7d 603.7e 603.7f 603.8
      603.9 603.10
  "604":
    title: "Handling Static Abilities"
    rules: >-
      604.1 604.2 604.3 604.3a 604.4 604.5 604.6 604.7
  "605":
    title: "Mana Abilities"
    rules: >-
      605.1 605.1a 605.1b 605.2 605.3 605.3a 605.3b 605.4 605.4a 605.5 605.5a 605.5b
  "606":
    title: "Loyalty Abilities"
    rules: >-
      606.1 606.2 606.3 606.4 606.5
  "607":
    title: "Linked Abilities"
    rules: >-
      607.1 607.1a 607.1b 607.2 607.2a 607.2b 607.2c 607.2d 607.2e 607.2f 607.2g 607.2h 607.2i 607.3 607.4
  "608":
    title: "Resolving Spells and Abilities"
    rules: >-
      608.1 608.2 608.2a 608.2b 608.2c 608.2d 608.2e 608.2f 608.2g 608.2h 608.2i 608.2j 608.2k 608.3 608.3a
      608.3b
  "609":
    title: "Effects"
    rules: >-
      609.1 609.2 609.3 609.4 609.4a 609.5 609.6 609.7 609.7a 609.7b 609.7c
  "610":
    title: "One-Shot Effects"
    rules: >-
      610.1 610.2
  "611":
    title: "Continuous Effects"
    rules: >-
      611.1 611.2 611.2a 611.2b 611.2c 611.2d 611.3 611.3a 611.3b 611.3c
  "612":
    title: "Text-Changing Effects"
    rules: >-
      612.1 612.2 612.2a 612.3 612.4 612.5
  "613":
    title: "Interaction of Continuous Effects"
    rules: >-
      613.1 613.1a 613.1b 613.1c 613.1d 613.1e 613.1f 613.1g 613.2 613.3 613.3a 613.3b 613.3c 613.3d 613.3e
      613.4 613.5 613.6 613.6a 613.6b 613.6c 613.6d 613.6e 613.6f 613.6g 613.7 613.7a 613.7b 613.8 613.9
      613.10
  "614":
    title: "Replacement Effects"
    rules: >-
      614.1 614.1a 614.1b 614.1c 614.1d 614.1e 614.2 614.3 614.4 614.5 614.6 614.7 614.7a 614.8 614.9 614.10
      614.10a 614.10b 614.11 614.11a 614.11b 614.12 614.13 614.14
  "615":
    title: "Prevention Effects"
    rules: >-
      615.1 615.1a 615.2 615.3 615.4 615.5 615.6 615.7 615.8 615.9 615.10 615.11 615.11a
  "616":
    title: "Interaction of Replacement and/or Prevention Effects"
    rules: >-
      616.1 616.1a 616.1b 616.1c 616.1d 616.2
  "700":
    title: "General"
    rules: >-
      700.1 700.2 700.2a 700.2b 700.2c 700.2d 700.2e 700.2f 700.3 700.3a 700.3b 700.3c 700.3d 700.4 700.4a
      700.5 700.5a
  "701":
    title: "Keyword Actions"
    rules: >-
      701.1 701.2 701.2a 701.3 701.3a 701.3b 701.3c 701.3d 701.4 701.4a 701.4b 701.5 701.5a 701.5b 701.6
      701.6a 701.6b 701.6c 701.7 701.7a 701.7b 701.7c 701.8 701.8a 701.8b 701.8c 701.8d 701.8e 701.8f 701.9
      701.9a 701.10 701.10a 701.10b 701.10c 701.10d 701.10e 701.11 701.11a 701.11b 701.11c 701.12 701.12a
      701.12b 701.13 701.13a 701.14 701.14a 701.14b 701.14c 701.14d 701.15 701.15a 701.15b 701.15c 701.15d
      701.15e 701.15f 701.16 701.16a 701.16b 701.17 701.17a 701.18 701.18a 701.19 701.19a 701.19b 701.19c
      701.20 701.20a 701.20b 701.20c 701.20d 701.21 701.21a 701.21b 701.22 701.22a 701.22b
  "702":
    title: "Keyword Abilities"
    rules: >-
      702.1 702.2 702.2a 702.2b 702.2c 702.2d 702.2e 702.2f 702.3 702.3a 702.3b 702.3c 702.4 702.4a 702.4b
      702.4c 702.4d 702.4e 702.5 702.5a 702.5b 702.5c 702.5d 702.6 702.6a 702.6b 702.6c 702.7 702.7a 702.7b
      702.7c 702.7d 702.8 702.8a 702.8b 702.9 702.9a 702.9b 702.9c 702.10 702.10a 702.10b 702.10c 702.10d
      702.11 702.11a 702.11b 702.11c 702.12 702.12a 702.12b 702.12c 702.12d 702.12e 702.13 702.13a 702.13b
      702.13c 702.13d 702.13e 702.14 702.14a 702.14b 702.14c 702.14d 702.14e 702.14f 702.14g 702.14h 702.14i
      702.14j 702.15 702.15a 702.15b 702.15c 702.16 702.16a 702.16b 702.17 702.17a 702.17b 702.17c 702.17d
      702.17e 702.18 702.18a 702.18b 702.18c 702.19 702.19a 702.19b 702.19c 702.19d 702.19e 702.19f 702.19g
      702.19h 702.19i 702.19j 702.19k 702.19m 702.20 702.20a 702.20b 702.20c 702.21 702.21a 702.21b 702.22
      702.22a 702.22b 702.23 702.23a 702.23b 702.23c 702.23d 702.23e 702.23f 702.23g 702.23h 702.23i 702.23j
      702.23k 702.23m 702.24 702.24a 702.25 702.25a 702.25b 702.25c 702.26 702.26a 702.26b 702.26c 702.26d
      702.26e 702.27 702.27a 702.27b 702.28 702.28a 702.28b 702.28c 702.29 702.29a 702.30 702.30a 702.30b
      702.30c 702.30d 702.30e 702.30f 702.30g 702.31 702.31a 702.32 702.32a 702.32b 702.33 702.33a 702.33b
      702.33c 702.34 702.34a 702.34b 702.34c 702.34d 702.34e 702.35 702.35a 702.35b 702.36 702.36a 702.36b
      702.37 702.37a 702.37b 702.38 702.38a 702.38b 702.38c 702.39 702.39a 702.39b 702.40 702.40a 702.40b
      702.41 702.41a 702.41b 702.41c 702.41d 702.42 702.42a 702.42b 702.43 702.43a 702.43b 702.44 702.44a
      702.44b 702.44c 702.44d 702.44e 702.45 702.45a 702.45b 702.45c 702.46 702.46a 702.46b 702.46c 702.47
      702.47a 702.47b 702.48 702.48a 702.48b 702.49 702.49a 702.49b 702.50 702.50a 702.50b 702.51 702.51a
      702.51b 702.51c 702.52 702.52a 702.52b 702.52c 702.53 702.53a 702.53b 702.54 702.54a 702.54b 702.55
      702.55a 702.55b 702.56 702.56a 702.57 702.57a 702.57b 702.58 702.58a 702.58b 702.58c 702.59 702.59a
      702.59b 702.59c 702.60 702.60a 702.60b 702.60c 702.61 702.61a 702.61b 702.61c 702.62 702.62a 702.62b
      702.63 702.63a 702.63b 702.64 702.64a 702.64b 702.64c 702.65 702.65a 702.65b 702.66 702.66a 702.66b
      702.67 702.67a 702.67b 702.68 702.68a 702.69 702.69a 702.69b 702.69c 702.70 702.70a 702.70b 702.71
      702.71a 702.72 702.72a 702.73 702.73a 702.74 702.74a 702.74b 702.75 702.75a 702.75b 702.76 702.76a
      702.77 702.77a 702.77b 702.77c 702.77d 702.78 702.78a 702.79 702.79a 702.79b 702.80 702.80a 702.80b
      702.81 702.81a 702.82 702.82a 702.82b 702.83 702.83a 702.83b 702.84 702.84a 702.84b 702.85 702.85a
      702.85b 702.85c 702.86 702.86a
  "703":
    title: "Turn-Based Actions"
    rules: >-
      703.1 703.1a 703.2 703.3 703.4 703.4a 703.4b 703.4c 703.4d 703.4e 703.4f 703.4g 703.4h 703.4i 703.4j
      703.4k 703.4m 703.4n 703.4p
  "704":
    title: "State-Based Actions"
    rules: >-
      704.1 704.1a 704.2 704.3 704.4 704.5 704.5a 704.5b 704.5c 704.5d 704.5e 704.5f 704.5g 704.5h 704.5i
      704.5j 704.5k 704.5m 704.5n 704.5p 704.5q 704.5r 704.5s 704.5t 704.5u 704.5v 704.6
  "705":
    title: "Flipping a Coin"
    rules: >-
      705.1 705.2 705.3
  "706":
    title: "Copying Objects"
    rules: >-
      706.1 706.2 706.2a 706.3 706.4 706.5 706.6 706.7 706.7a 706.8 706.9 706.9a 706.9b 706.9c 706.10 706.11
  "707":
    title: "Face-Down Spells and Permanents"
    rules: >-
      707.1 707.2 707.2a 707.3 707.4 707.5 707.6 707.7 707.8 707.9 707.10 707.11
  "708":
    title: "Split Cards"
    rules: >-
      708.1 708.2 708.2a 708.3 708.4 708.5 708.6 708.6a 708.6b 708.6c 708.7
  "709":
    title: "Flip Cards"
    rules: >-
      709.1 709.1a 709.1b 709.1c 709.2 709.3 709.4 709.5
  "710":
    title: "Leveler Cards"
    rules: >-
      710.1 710.2 710.2a 710.2b 710.3 710.4 710.5 710.6
  "711":
    title: "Controlling Another Player's Turn"
    rules: >-
      711.1 711.1a 711.1b 711.1c 711.2 711.3 711.4 711.4a 711.4b 711.5 711.6
  "712":
    title: "Ending the Turn"
    rules: >-
      712.1 712.1a 712.1b 712.1c 712.2 712.3
  "713":
    title: "Subgames"
    rules: >-
      713.1 713.1a 713.1b 713.2 713.2a 713.2b 713.2c 713.2d 713.3 713.4 713.4a 713.5 713.5a 713.5b 713.5c
      713.6
  "714":
    title: "Taking Shortcuts"
    rules: >-
      714.1 714.1a 714.1b 714.2 714.2a 714.2b 714.2c 714.3 714.4 714.5 714.6
  "715":
    title: "Handling Illegal Actions"
    rules: >-
      715.1 715.2
  "800":
    title: "General"
    rules: >-
      800.1 800.2 800.3 800.4 800.4a 800.4b 800.4c 800.4d 800.4e 800.4f 800.4g 800.4h 800.4i 800.5 800.6 800.7
  "801":
    title: "Limited Range of Influence Option"
    rules: >-
      801.1 801.2 801.2a 801.2b 801.2c 801.2d 801.3 801.4 801.5 801.5a 801.5b 801.5c 801.6 801.7 801.7a 801.8
      801.9 801.10 801.11 801.12 801.13 801.14 801.15 801.15a 801.15b 801.16 801.17 801.18 801.19
  "802":
    title: "Attack Multiple Players Option"
    rules: >-
      802.1 802.2 802.2a 802.3 802.3a 802.3b 802.4 802.4a 802.4b 802.5 802.6
  "803":
    title: "Attack Left and Attack Right Options"
    rules: >-
      803.1 803.1a 803.1b
  "804":
    title: "Deploy Creatures Option"
    rules: >-
      804.1 804.2
  "805":
    title: "Shared Team Turns Option"
    rules: >-
      805.1 805.2 805.3 805.3a 805.3b 805.4 805.4a 805.4b 805.4c 805.5 805.5a 805.5b 805.6 805.6a 805.7 805.8
      805.9
  "806":
    title: "Free-for-All Variant"
    rules: >-
      806.1 806.2 806.2a 806.2b 806.2c 806.3
  "807":
    title: "Grand Melee Variant"
    rules: >-
      807.1 807.2 807.2a 807.2b 807.2c 807.3 807.4 807.4a 807.4b 807.4c 807.4d 807.4e 807.4f 807.4g 807.4h
      807.4i 807.4j 807.5 807.5a 807.5b
  "808":
    title: "Team vs. Team Variant"
    rules: >-
      808.1 808.2 808.3 808.3a 808.3b 808.4 808.5
  "809":
    title: "Emperor Variant"
    rules: >-
      809.1 809.2 809.3 809.3a 809.3b 809.3c 809.4 809.5 809.5a 809.5b 809.5c 809.6 809.6a 809.7
  "810":
    title: "Two-Headed Giant Variant"
    rules: >-
      810.1 810.2 810.3 810.4 810.5 810.6 810.7 810.7a 810.7b 810.7c 810.7d 810.7e 810.7f 810.8 810.8a 810.8b
      810.8c 810.9 810.9a 810.9b 810.9c 810.9d 810.9e 810.9f 810.9g 810.10
  "811":
    title: "Alternating Teams Variant"
    rules: >-
      811.1 811.2 811.2a 811.2b 811.2c 811.3 811.4 811.5
  "900":
    title: "General"
    rules: >-
      900.1 900.2
  "901":
    title: "Planar Magic"
    rules: >-
      901.1 901.2 901.3 901.3a 901.4 901.5 901.6 901.7 901.7a 901.8 901.8a 901.8b 901.8c 901.9 901.9a 901.10
      901.10a 901.10b 901.11 901.11a 901.11b 901.11c 901.11d 901.12 901.13 901.13a 901.13b 901.14 901.14a
      901.14b 901.14c
  "902":
    title: "Vanguard"
    rules: >-
      902.1 902.2 902.3 902.4 902.5 902.5a 902.5b 902.6 902.7
  "903":
    title: "EDH"
    rules: >-
      903.1 903.2 903.3 903.4 903.4a 903.4b 903.4c 903.4d 903.5 903.6 903.7 903.8 903.9 903.10 903.11 903.12
      903.12a
  "904":
    title: "Archenemy"
    rules: >-
      904.1 904.2 904.2a 904.2b 904.3 904.4 904.5 904.6 904.7 904.8 904.9 904.10 904.11 904.12 904.12a 904.12b
      904.12c
