# Expected values come from the rules named in each title.
---
title: A first striker kills before it is hit (510.4)
players:
  - {name: Alex, battlefield: [White Knight]}
  - {name: Bianca, battlefield: [Runeclaw Bear]}
steps:
  - {attack: {White Knight: Bianca}, by: Alex}
  - {block: {Runeclaw Bear: White Knight}, by: Bianca}
  - advance: first-strike-damage
  - expect: {cards: {Runeclaw Bear: {zone: graveyard}}}
  - advance: main-2
  - expect: {players: {Bianca: {life: 20}}, cards: {White Knight: {damage: 0}}}
---
title: Trample needs lethal damage first, and all goes through if the blocker is gone (702.19b, 702.19d)
players:
  - {name: Alex, hand: [Unsummon], battlefield: [Panglacial Wurm, Island]}
  - {name: Bianca, battlefield: [{card: Hill Giant, damage: 1}]}
steps:
  - {attack: {Panglacial Wurm: Bianca}, by: Alex}
  - {block: {Hill Giant: Panglacial Wurm}, by: Bianca}
branches:
  - name: blocked
    steps:
      - advance: main-2
        choices:
          - {by: Alex, assign: {Hill Giant: 1, Bianca: 8}, refused: true}
          - {by: Alex, assign: {Hill Giant: 2, Bianca: 7}}
      - expect: {players: {Bianca: {life: 13}}, cards: {Hill Giant: {zone: graveyard}}}
  - name: gone
    steps:
      - {cast: Unsummon, by: Alex, targets: [Hill Giant]}
      - advance: main-2
      - expect: {players: {Bianca: {life: 11}}}
---
title: Flying, menace, landwalk, defender and vigilance (509.1b, 702.3b, 702.20b)
players:
  - {name: Alex, battlefield: [Serra Angel, Calculating Lich, Bog Wraith, Wall of Stone]}
  - {name: Bianca, battlefield: [Swamp, Memnite, Ornithopter]}
steps:
  - {attack: {Wall of Stone: Bianca}, by: Alex, refused: true}
  - {attack: {Serra Angel: Bianca, Calculating Lich: Bianca, Bog Wraith: Bianca}, by: Alex}
  - {block: {Memnite: Serra Angel}, by: Bianca, refused: true}
  - {block: {Memnite: Calculating Lich}, by: Bianca, refused: true}
  - {block: {Memnite: Bog Wraith}, by: Bianca, refused: true}
  - {block: {Ornithopter: Serra Angel}, by: Bianca}
  - advance: main-2
  - expect: {players: {Bianca: {life: 9}}, cards: {Serra Angel: {tapped: false}, Bog Wraith: {tapped: true}}}
---
title: Infect puts counters on a creature, and they cancel +1/+1 counters (120.3d, 704.5q)
players:
  - {name: Alex, battlefield: [Glistener Elf]}
  - {name: Bianca, battlefield: [{card: Hill Giant, counters: {+1/+1: 2}}]}
steps:
  - {attack: {Glistener Elf: Bianca}, by: Alex}
  - {block: {Hill Giant: Glistener Elf}, by: Bianca}
  - advance: main-2
  - expect: {cards: {Hill Giant: {damage: 0, power: 4, counters: {+1/+1: 1, -1/-1: 0}}}}
---
title: Who controls an Aura settles whom it gives control to, whatever the timestamps (613.8)
players:
  - name: Alex
    battlefield: [{card: Mind Control, attached_to: Hill Giant}]
  - {name: Bianca, battlefield: [Hill Giant]}
  - name: Carissa
    battlefield: [{card: Confiscate, attached_to: Mind Control}]
steps:
  - expect: {cards: {Hill Giant: {controller: Carissa}}}
  - concede: Carissa
  - expect: {cards: {Hill Giant: {controller: Alex}, Mind Control: {controller: Alex}}}
---
title: Blood Moon switches off an older Urborg (613.8)
players:
  - {name: Alex, battlefield: ["Urborg, Tomb of Yawgmoth", Forest]}
  - {name: Bianca, battlefield: [Blood Moon]}
steps:
  - expect: {cards: {Forest: {subtypes: [Forest]}, "Urborg, Tomb of Yawgmoth": {subtypes: [Mountain]}}}
---
title: The later of gaining and losing an ability wins (613.7)
players:
  - {name: Alex, hand: [Jump], battlefield: [Gravity Sphere, Island, Serra Angel, Hill Giant]}
  - name: Bianca
steps:
  - {cast: Jump, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {keywords: [flying]}, Serra Angel: {keywords: [vigilance]}}}
---
title: The active player's trigger goes on the stack first (603.3b)
game: {turn: Bianca}
players:
  - {name: Alex, battlefield: [Soul Warden]}
  - {name: Bianca, hand: [Elvish Visionary], battlefield: [2 Forest]}
steps:
  - {cast: Elvish Visionary, by: Bianca}
  - resolve: top
  - expect: {game: {stack: [Soul Warden, Elvish Visionary]}}
---
title: A player discards down to seven, and damage wears off (514.1, 514.2)
players:
  - {name: Alex, hand: [7 Forest, Fog], battlefield: [{card: Hill Giant, damage: 2}]}
  - name: Bianca
steps:
  - {advance: {turn: Bianca, step: upkeep}, choices: [{by: Alex, pick: [Fog]}]}
  - expect: {players: {Alex: {hand: 7, graveyard: [Fog]}}, cards: {Hill Giant: {damage: 0}}}
---
title: An Aura phases out and in with its creature (702.26g)
players:
  - name: Alex
    hand: [Reality Ripple]
    battlefield: [2 Island, {card: Pacifism, attached_to: Hill Giant}]
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: Reality Ripple, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Pacifism: {phased_out: true}}}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Pacifism: {phased_out: false, attached_to: Hill Giant}}}
---
title: Face-down permanents are revealed when the game ends
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Rob]]}
players:
  - {name: Alex, battlefield: [{card: Hill Giant, face_down: true}]}
  - {name: Bianca}
  - {name: Carissa}
  - {name: Rob}
steps:
  - expect: {cards: {Hill Giant: {visible_to: [Alex]}}}
  - concede: Rob
  - expect: {game: {over: true}, cards: {Hill Giant: {visible_to: [Alex, Bianca]}}}
---
title: A creature with indestructible can't be the one chosen for Drop of Honey to destroy
game: {turn: Bianca, step: end}
players:
  - {name: Alex, battlefield: [Drop of Honey, Darksteel Myr, Ornithopter]}
  - {name: Bianca, battlefield: [Ornithopter]}
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
    choices:
      - {by: Alex, pick: [Darksteel Myr], refused: true}
      - {by: Alex, pick: [Bianca's Ornithopter]}
  - expect: {cards: {Bianca's Ornithopter: {zone: graveyard}}}
