# Keywords and wordings that put, move and remove counters.
---
title: Modular passes on every +1/+1 counter that the creature had (702.43a)
players:
  - {name: Alex, hand: [Shock], battlefield: [Mountain, Ornithopter, {card: Arcbound Worker, counters: {+1/+1: 2}}]}
  - {name: Bianca}
steps:
  - {cast: Shock, by: Alex, targets: [Arcbound Worker]}
  - {resolve: all, choices: [{by: Alex, pick: [Ornithopter], if_asked: true}, {by: Alex, accept: true}]}
  - expect: {cards: {Ornithopter: {counters: {+1/+1: 2}}}}
---
title: Graft moves a counter to the creature that enters (702.58a)
players:
  - {name: Alex, hand: [Simic Initiate, Grizzly Bears], battlefield: [3 Forest]}
  - {name: Bianca}
steps:
  - {cast: Simic Initiate, by: Alex}
  - resolve: all
  - {cast: Grizzly Bears, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - expect: {cards: {Grizzly Bears: {power: 3}, Simic Initiate: {zone: graveyard}}}
---
title: Bloodthirst needs damage to an opponent (702.54a)
players:
  - {name: Alex, hand: [Shock, Bloodscale Prowler], battlefield: [4 Mountain]}
  - {name: Bianca}
branches:
  - name: opponent
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - resolve: all
      - {cast: Bloodscale Prowler, by: Alex}
      - resolve: all
      - expect: {cards: {Bloodscale Prowler: {power: 4}}}
  - name: self
    steps:
      - {cast: Shock, by: Alex, targets: [Alex]}
      - resolve: all
      - {cast: Bloodscale Prowler, by: Alex}
      - resolve: all
      - expect: {cards: {Bloodscale Prowler: {power: 3}}}
---
title: Devour 2 gives two counters for each creature sacrificed (702.82a)
players:
  - {name: Alex, hand: [Thorn-Thrash Viashino], battlefield: [4 Mountain, Grizzly Bears, Hill Giant, Ornithopter]}
  - {name: Bianca}
steps:
  - {cast: Thorn-Thrash Viashino, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears, Hill Giant]}]}
  - expect: {cards: {Thorn-Thrash Viashino: {power: 6}, Hill Giant: {zone: graveyard}, Ornithopter: {zone: battlefield}}}
---
title: Amplify counts revealed cards that share a creature type (702.38a)
players:
  - {name: Alex, hand: [{card: Glowering Rogon, as: first}, {card: Glowering Rogon, as: second}, Hill Giant], battlefield: [6 Forest]}
  - {name: Bianca}
steps:
  - {cast: first, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant], refused: true}, {by: Alex, pick: [second]}]}
  - expect: {cards: {first: {power: 5}}}
---
title: Tribute is paid in counters, or else its trigger follows (702.104)
players:
  - {name: Alex, hand: [Pharagax Giant], battlefield: [5 Mountain]}
  - {name: Bianca}
steps:
  - {cast: Pharagax Giant, by: Alex}
branches:
  - name: paid
    steps:
      - {resolve: all, choices: [{by: Alex, pick: [Bianca], if_asked: true}, {by: Bianca, accept: true}]}
      - expect: {cards: {Pharagax Giant: {power: 5}}, players: {Bianca: {life: 20}}}
  - name: unpaid
    steps:
      - {resolve: all, choices: [{by: Alex, pick: [Bianca], if_asked: true}, {by: Bianca, accept: false}]}
      - expect: {cards: {Pharagax Giant: {power: 3}}, players: {Bianca: {life: 15}}}
---
title: An unleashed creature can't block (702.98a)
players:
  - {name: Alex, hand: [Gore-House Chainwalker], battlefield: [2 Mountain]}
  - {name: Bianca, battlefield: [Grizzly Bears]}
steps:
  - {cast: Gore-House Chainwalker, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - expect: {cards: {Gore-House Chainwalker: {power: 3}}}
  - advance: {turn: Bianca, step: main-1}
  - {attack: {Grizzly Bears: Alex}, by: Bianca}
  - {block: {Gore-House Chainwalker: Grizzly Bears}, by: Alex, refused: true, no_control: It has a counter}
---
title: Riot that a static ability gives works as the creature enters (702.136a, 614.12)
players:
  - {name: Alex, hand: [Grizzly Bears], battlefield: [2 Forest, Rhythm of the Wild]}
  - {name: Bianca}
steps:
  - {cast: Grizzly Bears, by: Alex}
branches:
  - name: counter
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true}]}
      - expect: {cards: {Grizzly Bears: {power: 3}}}
  - name: haste
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - advance: end-combat
      - expect: {players: {Bianca: {life: 18}}}
---
title: Ravenous draws a card if X is 5 (702.156a)
players:
  - {name: Alex, hand: [Termagant Swarm], battlefield: [6 Forest]}
  - {name: Bianca}
steps:
  - {cast: Termagant Swarm, by: Alex, x: 5}
  - resolve: all
  - expect: {cards: {Termagant Swarm: {power: 5}}, players: {Alex: {hand: 1}}}
---
title: Adapt does nothing to a creature that has a +1/+1 counter (701.46a)
players:
  - {name: Alex, graveyard: [Hill Giant], battlefield: [Evolution Witness, 4 Forest]}
  - {name: Bianca}
steps:
  - {activate: Evolution Witness, by: Alex}
  - {activate: Evolution Witness, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant], if_asked: true}]}
  - expect: {cards: {Evolution Witness: {power: 4}, Hill Giant: {zone: hand}}}
---
title: Bolster goes to a creature with the least toughness (701.39a)
players:
  - {name: Alex, hand: [Sandcrafter Mage], battlefield: [3 Plains, Grizzly Bears, Hill Giant]}
  - {name: Bianca}
steps:
  - {cast: Sandcrafter Mage, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant], refused: true}, {by: Alex, pick: [Grizzly Bears]}]}
  - expect: {cards: {Grizzly Bears: {power: 3}}}
---
title: Support targets other creatures (701.41a)
players:
  - {name: Alex, hand: [Expedition Raptor], battlefield: [5 Plains, Grizzly Bears, Hill Giant]}
  - {name: Bianca}
steps:
  - {cast: Expedition Raptor, by: Alex}
  - resolve: all
    choices: [{by: Alex, pick: [Expedition Raptor], refused: true}, {by: Alex, pick: [Grizzly Bears, Hill Giant]}]
  - expect: {cards: {Grizzly Bears: {power: 3}, Hill Giant: {power: 4}}}
---
title: Blight is a cost, so Doubling Season leaves it alone (701.68a, 614.16)
players:
  - {name: Alex, battlefield: [Gristle Glutton, Hill Giant, Doubling Season]}
  - {name: Bianca}
steps:
  - {activate: Gristle Glutton, by: Alex, choices: [{by: Alex, pick: [Hill Giant]}]}
  - expect: {cards: {Hill Giant: {power: 2}}}
---
title: Helica Glider enters with the counter that its controller chooses
players:
  - {name: Alex, hand: [Helica Glider], battlefield: [3 Plains]}
  - {name: Bianca}
steps:
  - {cast: Helica Glider, by: Alex}
  - {resolve: all, choices: [{by: Alex, name: first strike}]}
  - expect: {cards: {Helica Glider: {keywords: [first strike]}}}
---
title: Harnessed Lightning deals as much as the energy paid (107.14)
players:
  - {name: Alex, hand: [Harnessed Lightning], battlefield: [2 Mountain]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: Harnessed Lightning, by: Alex, targets: [Hill Giant]}
  - {resolve: all, choices: [{by: Alex, accept: true}, {by: Alex, number: 2}]}
  - expect: {cards: {Hill Giant: {damage: 2}}, players: {Alex: {counters: {energy: 1}}}}
---
title: Fathom Mage triggers for each counter (603.2c)
players:
  - {name: Alex, hand: [Grizzly Bears], battlefield: [2 Forest, Fathom Mage, Hardened Scales]}
  - {name: Bianca}
steps:
  - {cast: Grizzly Bears, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, order: [{ability: Fathom Mage, nth: 1}, {ability: Fathom Mage, nth: 2}], if_asked: true}
      - {by: Alex, accept: true}
      - {by: Alex, accept: true}
  - expect: {cards: {Fathom Mage: {power: 3}}, players: {Alex: {hand: 2}}}
---
title: Hopeful Initiate takes its two counters from two creatures
players:
  - name: Alex
    battlefield: [3 Plains, {card: Hopeful Initiate, counters: {+1/+1: 1}}, {card: Hill Giant, counters: {+1/+1: 2}}]
  - {name: Bianca, battlefield: [Ornithopter]}
steps:
  - activate: Hopeful Initiate
    by: Alex
    targets: [Ornithopter]
    choices: [{by: Alex, pick: [Hill Giant]}, {by: Alex, pick: [Hopeful Initiate]}]
  - expect: {cards: {Hopeful Initiate: {power: 1}, Hill Giant: {power: 4}}}
---
title: Ludevic's Test Subject loses its hatchling counters, and no others
players:
  - {name: Alex, battlefield: [2 Island, {card: "Ludevic's Test Subject", as: egg, counters: {hatchling: 4, +1/+1: 1}}]}
  - {name: Bianca}
steps:
  - {activate: egg, by: Alex}
  - resolve: all
  - expect: {cards: {egg: {power: 14, counters: {hatchling: 0, +1/+1: 1}}}}
---
title: Runadi's trigger gives counters to the creature that the spell becomes
players:
  - {name: Alex, hand: [Craw Wurm], battlefield: [6 Forest, "Runadi, Behemoth Caller"]}
  - {name: Bianca}
steps:
  - {cast: Craw Wurm, by: Alex}
  - resolve: all
  - expect: {cards: {Craw Wurm: {power: 8}}}
---
title: Vigor Mortis gives a counter if green mana was spent
players:
  - {name: Alex, hand: [Vigor Mortis], graveyard: [Hill Giant], battlefield: [3 Swamp, Forest]}
  - {name: Bianca}
steps:
  - {cast: Vigor Mortis, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: battlefield, power: 4}}}
---
title: Clockwork Beetle winds down at the end of a combat that it attacked in
players:
  - {name: Alex, battlefield: [{card: Clockwork Beetle, counters: {+1/+1: 2}}]}
  - {name: Bianca}
steps:
  - {attack: {Clockwork Beetle: Bianca}, by: Alex}
  - advance: main-2
  - expect: {cards: {Clockwork Beetle: {power: 1}}, players: {Bianca: {life: 18}}}
