# Someone concedes while a question is open.
---
title: Ponder asks nobody else once its caster has left (800.4a)
players:
  - {name: Alex, library: [Grizzly Bears, Hill Giant, Wall of Stone], hand: [Ponder], battlefield: [Island]}
  - {name: Bianca}
  - {name: Carissa}
steps:
  - {cast: Ponder, by: Alex}
  - {resolve: all, choices: [{by: Alex, concede: Alex}]}
  - expect: {cards: {Ponder: {zone: gone}}, game: {stack: 0, priority: Bianca}}
---
title: Nobody takes over the "may" of an ability that left with its controller (800.4a)
players:
  - {name: Alex, hand: [Secluded Steppe], battlefield: [Astral Slide, Plains]}
  - {name: Bianca, battlefield: [Grizzly Bears]}
  - {name: Carissa}
steps:
  - {activate: Secluded Steppe, by: Alex}
  - {resolve: all, choices: [{by: Alex, concede: Alex}]}
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
---
title: Nobody picks a colour for a creature that left with its owner (800.4a)
players:
  - {name: Alex, hand: [Voice of All], battlefield: [4 Plains]}
  - {name: Bianca}
  - {name: Carissa}
steps:
  - {cast: Voice of All, by: Alex}
  - {resolve: all, choices: [{by: Alex, concede: Alex}]}
  - expect: {cards: {Voice of All: {zone: gone}}}
---
title: Nobody goes on with Bribery's search when its caster leaves (800.4b)
players:
  - {name: Alex, hand: [Bribery], battlefield: [5 Island]}
  - {name: Bianca, library: [Grizzly Bears, Hill Giant]}
  - {name: Carissa}
steps:
  - {cast: Bribery, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Alex, concede: Alex}]}
  - expect: {players: {Bianca: {library: 2, battlefield: 0}}}
---
title: Nobody picks an opponent for the Fact or Fiction of a player who has left (800.4a)
players:
  - {name: Alex, hand: [Fact or Fiction], battlefield: [4 Island]}
  - {name: Bianca}
  - {name: Carissa}
  - {name: Dan}
steps:
  - {cast: Fact or Fiction, by: Alex}
  - {resolve: all, choices: [{by: Alex, concede: Alex}]}
  - expect: {game: {stack: 0}}
---
title: The others still search when Field of Ruin's controller leaves during it (608.2m)
players:
  - {name: Alex, battlefield: [Field of Ruin, 2 Swamp], library: [Island]}
  - {name: Bianca, battlefield: [Godless Shrine], library: [Forest]}
  - {name: Carissa, library: [Mountain]}
steps:
  - {activate: Field of Ruin, by: Alex, targets: [Godless Shrine]}
  - resolve: all
    choices:
      - {by: Alex, concede: Alex}
      - {by: Bianca, pick: [Forest]}
      - {by: Carissa, pick: [Mountain]}
  - expect:
      cards: {Forest: {zone: battlefield}, Mountain: {zone: battlefield}, Godless Shrine: {zone: graveyard}}
---
title: A player who leaves while asked to sacrifice gives up no borrowed creature (701.21a, 800.4a)
players:
  - {name: Alex, hand: [Diabolic Edict], battlefield: [2 Swamp]}
  - {name: Bianca, battlefield: [Hill Giant, {card: Mind Control, attached_to: Grizzly Bears}]}
  - {name: Carissa, battlefield: [Grizzly Bears]}
steps:
  - {cast: Diabolic Edict, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Bianca, concede: Bianca}]}
  - expect: {cards: {Grizzly Bears: {zone: battlefield, controller: Carissa}}}
---
title: A creature that goes home during the question can no longer be sacrificed (701.21a)
players:
  - {name: Alex, hand: [Diabolic Edict], battlefield: [2 Swamp]}
  - {name: Bianca, battlefield: [Hill Giant, Wall of Stone, {card: Mind Control, attached_to: Grizzly Bears, owner: Dan}]}
  - {name: Carissa, battlefield: [Grizzly Bears]}
  - {name: Dan}
steps:
  - {cast: Diabolic Edict, by: Alex, targets: [Bianca]}
  - resolve: all
    choices:
      - {by: Bianca, concede: Dan}
      - {by: Bianca, pick: [Grizzly Bears], refused: true}
      - {by: Bianca, pick: [Hill Giant]}
  - expect: {cards: {Grizzly Bears: {zone: battlefield, controller: Carissa}, Hill Giant: {zone: graveyard}}}
---
title: A trigger whose last target leaves while it is chosen is removed (603.3d)
players:
  - {name: Alex, hand: [Secluded Steppe], battlefield: [Astral Slide, Plains]}
  - {name: Bianca, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: Carissa}
steps:
  - {activate: Secluded Steppe, by: Alex, choices: [{by: Alex, concede: Bianca}]}
  - expect: {game: {stack: 1}}
---
title: Nobody picks the target of a trigger whose controller leaves (800.4a)
players:
  - {name: Alex, battlefield: [Grizzly Bears, 3 Swamp], hand: [Murder]}
  - {name: Bianca, battlefield: [Extractor Demon]}
  - {name: Carissa}
steps:
  - {cast: Murder, by: Alex, targets: [Grizzly Bears]}
  - {resolve: top, choices: [{by: Bianca, concede: Bianca}]}
  - expect: {game: {stack: 0}}
---
title: A spell whose cost can no longer be paid is taken back, and the concession stands (733.1)
players:
  - {name: Alex, battlefield: [{card: Grizzly Bears, owner: Bianca}, {card: Hill Giant, owner: Bianca}], hand: [Village Rites]}
  - {name: Bianca}
  - {name: Carissa}
steps:
  - {cast: Village Rites, by: Alex, refused: true, choices: [{by: Alex, concede: Bianca}]}
  - expect: {game: {stack: 0}}
---
title: Nobody is handed the Pact of a player who leaves while asked (800.4a)
rules: {2014-07: ['100.1']}
players:
  - {name: Alex, battlefield: [4 Forest], library: [Grizzly Bears, Plains], hand: [Summoner's Pact]}
  - {name: Bianca, battlefield: [4 Forest]}
  - {name: Carissa, battlefield: [4 Forest]}
steps:
  - {cast: Summoner's Pact, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears]}]}
  - advance: {turn: Alex, step: upkeep}
  - {resolve: all, choices: [{by: Alex, concede: Alex}]}
  - expect: {game: {stack: 0}, players: {Bianca: {status: playing}}}
---
title: Nobody picks a card for Word of Command when its caster leaves (800.4a)
players:
  - {name: Alex, hand: [Word of Command], battlefield: [2 Swamp]}
  - {name: Bianca, hand: [Lightning Bolt, Shock], battlefield: [Mountain]}
  - {name: Carissa}
steps:
  - {cast: Word of Command, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Alex, concede: Alex}]}
  - expect: {players: {Bianca: {hand: 2}}}
---
title: Nobody picks a host for the Aura of a player who leaves (303.4f, 800.4a)
players:
  - {name: Alex, library: [Mind Control], hand: [Soul Summons, Cloudshift], battlefield: [3 Plains]}
  - {name: Bianca, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: Carissa}
steps:
  - {cast: Soul Summons, by: Alex}
  - resolve: all
  - {cast: Cloudshift, by: Alex, targets: [Mind Control]}
  - {resolve: all, choices: [{by: Alex, concede: Alex}]}
  - expect: {cards: {Mind Control: {zone: gone}}}
