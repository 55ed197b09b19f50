# Cards that meet in ways that the suite does not have.
---
title: Opposition Agent exiles all that Gifts Ungiven finds, and its controller may cast them
players:
  - {name: Alex, library: [Lightning Bolt, Hill Giant, Fog], hand: [Gifts Ungiven], battlefield: [4 Island]}
  - {name: Bianca, battlefield: [Opposition Agent, Forest]}
steps:
  - {cast: Gifts Ungiven, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Alex, decided_by: Bianca, pick: [Lightning Bolt, Hill Giant]}]}
  - expect: {players: {Alex: {exile: 2, hand: 0}}}
  - {cast: Lightning Bolt, by: Bianca, targets: [Alex]}
  - resolve: all
  - expect: {players: {Alex: {life: 17}}, cards: {Lightning Bolt: {zone: graveyard}}}
---
title: One source's damage to one player is one event, however it was put together (603.2c)
players:
  - {name: Alex, battlefield: [Cuombajj Witches, {card: Curiosity, attached_to: Cuombajj Witches}]}
  - {name: Bianca}
steps:
  - {activate: Cuombajj Witches, by: Alex, targets: [Bianca], choices: [{by: Bianca, pick: [Bianca]}]}
  - resolve: top
  - expect: {game: {stack: 1}, players: {Bianca: {life: 18}}}
---
title: A manifested card with morph may turn up for either cost (701.40c)
players:
  - {name: Alex, library: [Hooded Hydra], battlefield: [2 Plains, 2 Forest], hand: [Soul Summons]}
  - {name: Bianca}
steps:
  - {cast: Soul Summons, by: Alex}
  - resolve: all
  - {special: Hooded Hydra, by: Alex}
  - expect: {cards: {Hooded Hydra: {face_down: false, power: 5}}}
---
title: Two players who reach 0 life at once draw (104.4a)
players:
  - {name: Alex, battlefield: [Cuombajj Witches], life: 1}
  - {name: Bianca, life: 1}
steps:
  - {activate: Cuombajj Witches, by: Alex, targets: [Bianca], choices: [{by: Bianca, pick: [Alex]}]}
  - resolve: all
  - expect: {players: {Alex: {status: drew}, Bianca: {status: drew}}}
---
title: Damage doubled before a redirection is not doubled again after it (614.5)
players:
  - {name: Alex, battlefield: [Furnace of Rath, Mountain], hand: [Lightning Bolt]}
  - {name: Bianca, hand: [Captain's Maneuver], battlefield: [Mountain, Plains, 3 Mountain]}
  - {name: Carissa}
steps:
  - {cast: Captain's Maneuver, by: Bianca, targets: [Bianca, Carissa], x: 3}
  - resolve: all
  - {cast: Lightning Bolt, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Bianca, first: Furnace of Rath}]}
  - expect: {players: {Bianca: {life: 17}, Carissa: {life: 17}}}
---
title: Redirected combat damage is still combat damage, with lifelink (614.9)
players:
  - {name: Alex, battlefield: [Child of Night, Hypnotic Specter]}
  - {name: Bianca, hand: [Captain's Maneuver], battlefield: [Mountain, Plains, 2 Mountain]}
  - {name: Carissa, hand: [Island], battlefield: [Jace Beleren]}
steps:
  - {cast: Captain's Maneuver, by: Bianca, targets: [Bianca, Jace Beleren], x: 2}
  - resolve: all
  - {attack: {Child of Night: Bianca}, by: Alex}
  - advance: main-2
  - expect: {players: {Alex: {life: 22}, Bianca: {life: 20}}, cards: {Jace Beleren: {loyalty: 1}}}
---
title: Gratuitous Violence doubles for a creature as last known (608.2h)
players:
  - {name: Alex, battlefield: [Cuombajj Witches, Gratuitous Violence]}
  - {name: Bianca, hand: [Murder], battlefield: [3 Swamp]}
steps:
  - {activate: Cuombajj Witches, by: Alex, targets: [Bianca], choices: [{by: Bianca, pick: [Alex]}]}
  - {cast: Murder, by: Bianca, targets: [Cuombajj Witches]}
  - resolve: all
  - expect: {players: {Alex: {life: 18}, Bianca: {life: 18}}}
---
title: A face-down Progenitus dies like any other creature (708.2)
players:
  - {name: Alex, library: [Progenitus], hand: [Soul Summons, Shock, Zombify], battlefield: [2 Plains, Mountain, 4 Swamp]}
  - {name: Bianca}
steps:
  - {cast: Soul Summons, by: Alex}
  - resolve: all
  - {cast: Shock, by: Alex, targets: [Progenitus]}
  - resolve: all
  - expect: {cards: {Progenitus: {zone: graveyard}}}
  - {cast: Zombify, by: Alex, targets: [Progenitus]}
  - resolve: all
  - expect: {cards: {Progenitus: {power: 10}}}
---
title: A face-down card ignores its own "enters" abilities, and has them when it is blinked (708.3)
players:
  - {name: Alex, library: [Voice of All, Scarwood Treefolk], hand: [Soul Summons, Cloudshift], battlefield: [3 Plains]}
  - {name: Bianca}
steps:
  - {cast: Soul Summons, by: Alex}
  - resolve: all
  - expect: {cards: {Voice of All: {face_down: true, keywords: [], colors: []}}}
  - {cast: Cloudshift, by: Alex, targets: [Voice of All]}
  - {resolve: all, choices: [{by: Alex, color: red}]}
  - expect: {cards: {Voice of All: {face_down: false, keywords: [flying, protection from red]}}}
---
title: A laced Aura falls off a creature with protection from its new colour (702.16c)
players:
  - {name: Alex, hand: [Voice of All, Purelace], battlefield: [5 Plains]}
  - {name: Bianca, battlefield: [Vedalken Orrery, 5 Island], hand: [Mind Control]}
steps:
  - {cast: Voice of All, by: Alex}
  - {resolve: all, choices: [{by: Alex, color: white}]}
  - {cast: Mind Control, by: Bianca, targets: [Voice of All]}
  - resolve: all
  - {cast: Purelace, by: Alex, targets: [Mind Control]}
  - resolve: all
  - expect: {cards: {Voice of All: {controller: Alex}, Mind Control: {zone: graveyard}}}
---
title: Two players who search at once each decide for the other (701.23i, 723.2)
players:
  - {name: Alex, battlefield: [Field of Ruin, 2 Swamp, Opposition Agent], library: [Island]}
  - {name: Bianca, battlefield: [Godless Shrine, Opposition Agent], library: [Forest]}
steps:
  - {activate: Field of Ruin, by: Alex, targets: [Godless Shrine]}
  - resolve: all
    choices:
      - {by: Alex, decided_by: Bianca, pick: [Island]}
      - {by: Bianca, decided_by: Alex, pick: [Forest]}
  - expect: {cards: {Island: {zone: exile}, Forest: {zone: exile}}}
---
title: In 2014 a player's controller saw their sideboard too (712.4 of 2014)
rules: {2014-07: ['100.1']}
players:
  - {name: Alex, hand: [Worst Fears], battlefield: [8 Swamp]}
  - {name: Bianca, sideboard: [Lightning Bolt]}
steps:
  - {cast: Worst Fears, by: Alex, targets: [Bianca]}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Lightning Bolt: {visible_to: [Alex, Bianca]}}}
