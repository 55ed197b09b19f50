# What a pronoun, a condition or a rider is about. Expected values come from the rules and the cards' text.
---
title: Angelic Renewal returns the creature, and not itself
players:
  - name: Alex
    battlefield: [Angelic Renewal, Grizzly Bears, 1 Mountain]
    hand: [Shock]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - {expect: {cards: {Grizzly Bears: {zone: battlefield}, Angelic Renewal: {zone: graveyard}}}}
---
title: The opponent whose card Geth took is the one who mills
players:
  - name: Alex
    battlefield: [{card: 'Geth, Lord of the Vault', as: geth}, 3 Swamp]
  - name: Bianca
    graveyard: [Grizzly Bears]
    library: [Shock, Hill Giant, Forest]
steps:
  - {activate: geth, by: Alex, x: 2, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {cards: {Shock: {zone: graveyard}, Hill Giant: {zone: graveyard}}}}
---
title: Greenbelt Rampager takes no energy from a player who has only one
players:
  - name: Alex
    battlefield: [1 Forest]
    hand: [Greenbelt Rampager]
    counters: {energy: 1}
  - name: Bianca
steps:
  - {cast: Greenbelt Rampager, by: Alex}
  - {resolve: all}
  - {expect: {cards: {Greenbelt Rampager: {zone: hand}}, players: {Alex: {counters: {energy: 2}}}}}
---
title: The owner of a permanent that enters under another's control loses life to Brainstealer Dragon
players:
  - name: Alex
    battlefield: [Brainstealer Dragon, 1 Swamp]
    hand: [Reanimate]
  - name: Bianca
    graveyard: [Grizzly Bears]
steps:
  - {cast: Reanimate, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {players: {Alex: {life: 18}, Bianca: {life: 18}}}}
---
title: A creature that was dealt damage gives no cards when Faller's Faithful destroys it
players:
  - name: Alex
    battlefield: [1 Mountain, 3 Swamp]
    hand: [Shock, Faller's Faithful]
  - name: Bianca
    battlefield: [Hill Giant]
    library: [Forest, Island]
steps:
  - {cast: Shock, by: Alex, targets: [Hill Giant], pay: [1 Mountain]}
  - {resolve: all}
  - {cast: Faller's Faithful, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant]}]}
  - {expect: {cards: {Hill Giant: {zone: graveyard}, Forest: {zone: library}}}}
---
title: Ascent of the Worthy sends damage to the creature that was chosen
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant, 1 Mountain, 1 Plains, 2 Swamp]
    hand: [Ascent of the Worthy, Shock]
  - name: Bianca
steps:
  - {cast: Ascent of the Worthy, by: Alex, pay: [1 Plains, 2 Swamp]}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant]}]}
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {zone: battlefield}, Hill Giant: {damage: 2}}}}
---
title: The creature that wears Blade of Shared Souls is not another creature
players:
  - name: Alex
    battlefield: [Blade of Shared Souls, Grizzly Bears, 2 Island]
  - name: Bianca
steps:
  - {activate: Blade of Shared Souls, by: Alex, targets: [Grizzly Bears]}
  - {resolve: top}
  - {expect: {game: {stack: []}}}
---
title: A reflexive ability with an intervening if does not trigger unless that holds
players:
  - name: Alex
    battlefield: [Earthbender Ascension, Grizzly Bears]
    hand: [Forest]
  - name: Bianca
steps:
  - {play: Forest, by: Alex}
  - {resolve: top}
  - {expect: {game: {stack: []}, cards: {Earthbender Ascension: {counters: {quest: 1}}}}}
---
title: A reflexive ability with an intervening if triggers when that holds
players:
  - name: Alex
    battlefield: [{card: Earthbender Ascension, counters: {quest: 3}}, Grizzly Bears]
    hand: [Forest]
  - name: Bianca
steps:
  - {play: Forest, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - {expect: {cards: {Grizzly Bears: {power: 3}}}}
---
title: A Bison that Bison Whistle put onto the battlefield is not offered to the hand as well
players:
  - name: Alex
    battlefield: [Bison Whistle, 1 Forest]
    library: [{card: "Appa, Aang's Companion", as: appa}]
  - name: Bianca
steps:
  - {activate: Bison Whistle, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true}, {by: Alex, accept: true, if_asked: true}]}
  - {expect: {cards: {appa: {zone: battlefield}}}}
---
title: An artifact cast with Scholar of the Lost Trove goes to the graveyard if it is countered
players:
  - name: Alex
    battlefield: [7 Island]
    hand: [Scholar of the Lost Trove]
    graveyard: [Ornithopter]
  - name: Bianca
    battlefield: [2 Island]
    hand: [Counterspell]
steps:
  - {cast: Scholar of the Lost Trove, by: Alex}
  - {resolve: top, choices: [{by: Alex, pick: [Ornithopter], if_asked: true}]}
  - {resolve: top, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, cast: Ornithopter}]}
  - {pass: Alex}
  - {cast: Counterspell, by: Bianca, targets: [Ornithopter]}
  - {resolve: all}
  - {expect: {cards: {Ornithopter: {zone: graveyard}}}}
---
title: An instant cast with Scholar of the Lost Trove is exiled
players:
  - name: Alex
    battlefield: [7 Island]
    hand: [Scholar of the Lost Trove]
    graveyard: [Shock]
  - name: Bianca
steps:
  - {cast: Scholar of the Lost Trove, by: Alex}
  - {resolve: top, choices: [{by: Alex, pick: [Shock], if_asked: true}]}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, cast: Shock, targets: [Bianca]}]}
  - {expect: {cards: {Shock: {zone: exile}}}}
---
title: Ghyrson Starn damages what was dealt the damage, and not its source
players:
  - name: Alex
    battlefield: ['Ghyrson Starn, Kelermorph', Prodigal Sorcerer]
  - name: Bianca
steps:
  - {activate: Prodigal Sorcerer, by: Alex, targets: [Bianca]}
  - {resolve: all}
  - {expect: {players: {Bianca: {life: 17}}, cards: {Prodigal Sorcerer: {zone: battlefield}}}}
---
title: A player whose creature attacked is a player who attacked
players:
  - name: Alex
    battlefield: [Grizzly Bears]
  - name: Bianca
    battlefield: [5 Plains]
    hand: [Fire and Brimstone]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {pass: Alex}
  - {cast: Fire and Brimstone, by: Bianca, targets: [Alex]}
  - {resolve: all}
  - {expect: {players: {Alex: {life: 16}, Bianca: {life: 16}}}}
---
title: Only the card that Endless Detour may target has to be in a graveyard
players:
  - name: Alex
    battlefield: [1 Forest, 1 Plains, 1 Island]
    hand: [Endless Detour]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Endless Detour, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{by: Bianca, accept: true}]}
  - {expect: {cards: {Grizzly Bears: {zone: library}}}}
---
title: Alrund counts a foretold card in exile
players:
  - name: Alex
    battlefield: [{card: 'Alrund, God of the Cosmos', as: alrund}, 2 Island]
    hand: [Behold the Multiverse]
  - name: Bianca
steps:
  - {special: Behold the Multiverse, by: Alex, using: foretell}
  - {expect: {cards: {Behold the Multiverse: {zone: exile}, alrund: {power: 2}}}}
---
title: The attacker gets the bonus, and not the Blood token that was sacrificed for it
players:
  - name: Alex
    battlefield: [Bloodcrazed Socialite, {token: Blood}]
  - name: Bianca
steps:
  - {attack: {Bloodcrazed Socialite: Bianca}, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - {expect: {cards: {Bloodcrazed Socialite: {power: 5}}}}
---
title: Creatures tap to attack if Johan has become tapped since his ability resolved
players:
  - name: Alex
    battlefield: [Johan, Grizzly Bears]
  - name: Bianca
    battlefield: [1 Island]
    hand: [Twiddle]
steps:
  - {advance: begin-combat}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - {pass: Alex}
  - {cast: Twiddle, by: Bianca, targets: [Johan]}
  - {resolve: all, choices: [{by: Bianca, accept: true}]}
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {expect: {cards: {Johan: {tapped: true}, Grizzly Bears: {tapped: true}}}}
---
title: Creatures don't tap to attack if Johan has become untapped since his ability resolved
players:
  - name: Alex
    battlefield: [{card: Johan, tapped: true}, Grizzly Bears, 1 Forest]
    hand: [Vitalize]
  - name: Bianca
steps:
  - {advance: begin-combat}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - {cast: Vitalize, by: Alex}
  - {resolve: all}
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {expect: {cards: {Johan: {tapped: false}, Grizzly Bears: {tapped: false}}}}
---
title: Strax has no other creature to fight when chance picks its own controller
players:
  - name: Alex
    battlefield: [{card: 'Strax, Sontaran Nurse', as: strax}, Millstone, 2 Forest]
  - name: Bianca
steps:
  - {activate: strax, by: Alex}
  - {resolve: all, choices: [{by: Alex, random: [Alex]}]}
  - {expect: {cards: {strax: {zone: battlefield, damage: 0}, Millstone: {zone: graveyard}}}}
