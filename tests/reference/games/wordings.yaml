# Wordings of well-known cards. Expected values come from the rules and the cards' text.
---
title: Windfall counts the most that one player discarded
players:
  - {name: Alex, hand: [Windfall, Shock], battlefield: [3 Island]}
  - {name: Bianca, hand: [3 Swamp]}
  - {name: Carissa, hand: [2 Forest]}
steps:
  - {cast: Windfall, by: Alex}
  - {resolve: all}
  - {expect: {players: {Alex: {hand: 3}, Bianca: {hand: 3, graveyard: 3}, Carissa: {hand: 3}}}}
---
title: Goblin Welder needs both of its targets
players:
  - {name: Alex, battlefield: [Goblin Welder, Swamp], hand: [Cremate], graveyard: [Ornithopter]}
  - {name: Bianca, battlefield: [Sol Ring], graveyard: [Juggernaut]}
branches:
  - name: both
    steps:
      - {activate: Goblin Welder, by: Alex, targets: [Sol Ring, Juggernaut]}
      - {resolve: all}
      - {expect: {cards: {Sol Ring: {zone: graveyard}, Juggernaut: {zone: battlefield, controller: Bianca}}}}
  - name: one is gone
    steps:
      - {activate: Goblin Welder, by: Alex, targets: [Sol Ring, Juggernaut]}
      - {cast: Cremate, by: Alex, targets: [Juggernaut]}
      - {resolve: all}
      - {expect: {cards: {Sol Ring: {zone: battlefield}}}}
  - name: another graveyard
    steps:
      - {activate: Goblin Welder, by: Alex, targets: [Sol Ring, Ornithopter], refused: true, no_control: Only the refusal is at issue.}
      - {expect: {cards: {Sol Ring: {zone: battlefield}}}}
---
title: Gilded Drake is sacrificed if its target is gone
players:
  - {name: Alex, hand: [Gilded Drake, Unsummon], battlefield: [3 Island]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: Gilded Drake, by: Alex}
branches:
  - name: exchanged
    steps:
      - {resolve: all, choices: [{by: Alex, pick: [Hill Giant], if_asked: true}]}
      - {expect: {cards: {Gilded Drake: {controller: Bianca}, Hill Giant: {controller: Alex}}}}
  - name: target gone
    steps:
      - {resolve: top, choices: [{by: Alex, pick: [Hill Giant], if_asked: true}]}
      - {cast: Unsummon, by: Alex, targets: [Hill Giant]}
      - {resolve: all}
      - {expect: {cards: {Gilded Drake: {zone: graveyard}}}}
  - name: no target
    steps:
      - {resolve: all, choices: [{by: Alex, pick: [], if_asked: true}]}
      - {expect: {cards: {Gilded Drake: {zone: graveyard}}}}
---
title: Carpet of Flowers adds mana in one main phase of a turn
game: {step: upkeep}
players:
  - {name: Alex, battlefield: [Carpet of Flowers]}
  - {name: Bianca, battlefield: [2 Island]}
steps:
  - {advance: main-1}
branches:
  - name: taken
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, color: red, if_asked: true}]}
      - {expect: {players: {Alex: {mana: RR}}}}
      - {advance: main-2}
      - {expect: {game: {stack: 0}}}
  - name: declined
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}]}
      - {advance: main-2}
      - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, color: blue, if_asked: true}]}
      - {expect: {players: {Alex: {mana: UU}}}}
---
title: Helm of Obedience counts only cards that reach the graveyard
players:
  - {name: Alex, battlefield: [Helm of Obedience, 3 Plains], hand: [Rest in Peace]}
  - {name: Bianca, library: [Shock, Hill Giant, Opt, Island]}
branches:
  - name: too few
    steps:
      - {activate: Helm of Obedience, by: Alex, targets: [Bianca], x: 1}
      - {resolve: all}
      - {expect: {cards: {Helm of Obedience: {zone: battlefield}}, players: {Bianca: {graveyard: [Shock]}}}}
  - name: a creature
    steps:
      - {activate: Helm of Obedience, by: Alex, targets: [Bianca], x: 3}
      - {resolve: all}
      - {expect: {cards: {Helm of Obedience: {zone: graveyard}, Hill Giant: {zone: battlefield, controller: Alex}}, players: {Bianca: {library: 2}}}}
  - name: none arrive
    steps:
      - {cast: Rest in Peace, by: Alex}
      - {resolve: all}
      - {activate: Helm of Obedience, by: Alex, targets: [Bianca], x: 1}
      - {resolve: all}
      - {expect: {players: {Bianca: {library: 0}}, cards: {Hill Giant: {zone: exile}, Helm of Obedience: {zone: battlefield}}}}
  - name: zero
    steps:
      - {activate: Helm of Obedience, by: Alex, targets: [Bianca], x: 0, refused: true, no_control: Only the refusal is at issue.}
      - {expect: {cards: {Helm of Obedience: {tapped: false}}}}
---
title: The player whose upkeep it is chooses the target of Oath of Druids
game: {step: end}
players:
  - {name: Alex, battlefield: [Oath of Druids, Grizzly Bears, Mountain], hand: [Shock]}
  - {name: Bianca, library: [Opt, Serra Angel, Island], battlefield: [11 Snow-Covered Plains, 11 Snow-Covered Island]}
  - {name: Carissa, battlefield: [Hill Giant]}
steps:
  - {advance: {turn: Bianca, step: upkeep}, choices: [{by: Bianca, pick: [Alex], offered: [Alex, Carissa]}]}
branches:
  - name: still ahead
    steps:
      - {resolve: all, choices: [{by: Bianca, accept: true, if_asked: true}]}
      - {expect: {cards: {Serra Angel: {zone: battlefield, controller: Bianca}, Opt: {zone: graveyard}}, players: {Bianca: {library: [Island]}}}}
  - name: no longer ahead
    steps:
      - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
      - {resolve: all}
      - {expect: {players: {Bianca: {library: 3}}}}
---
title: Trickbind stops every activated ability of the permanent
players:
  - {name: Alex, battlefield: [Mind Stone, Mishra's Factory, 2 Plains]}
  - {name: Bianca, hand: [Trickbind], battlefield: [2 Island]}
steps:
  - {activate: Mishra's Factory, by: Alex, ability: becomes, pay: [1 Plains]}
  - {cast: Trickbind, by: Bianca, targets: [{ability: Mishra's Factory}]}
  - {resolve: all}
  - {tap_for_mana: Mishra's Factory, by: Alex, refused: true, no_control: Only the refusal is at issue.}
  - {tap_for_mana: Mind Stone, by: Alex}
  - {expect: {cards: {Mishra's Factory: {types: [Land]}}}}
---
title: Comet Storm has one more target for each kick
players:
  - {name: Alex, hand: [Comet Storm], battlefield: [6 Mountain]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: Comet Storm, by: Alex, targets: [Bianca, Hill Giant], x: 2, refused: true, no_control: Only the refusal is at issue., choices: [{by: Alex, number: 0, if_asked: true}]}
  - {cast: Comet Storm, by: Alex, targets: [Bianca, Hill Giant], x: 2, choices: [{by: Alex, number: 1, if_asked: true}]}
  - {resolve: all}
  - {expect: {players: {Bianca: {life: 18}}, cards: {Hill Giant: {damage: 2}}}}
---
title: After "an opponent's graveyard", "that player" is its owner
players:
  - {name: Alex, battlefield: [{card: Bloodchief Ascension, counters: {quest: 3}}, {card: Grizzly Bears, owner: Carissa}, Mountain], hand: [Shock]}
  - {name: Bianca}
  - {name: Carissa}
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}]}
  - {expect: {players: {Carissa: {life: 18}, Bianca: {life: 20}, Alex: {life: 22}}}}
---
title: Arcane Lighthouse keeps hexproof from being gained
players:
  - {name: Alex, battlefield: [Arcane Lighthouse, Plains]}
  - {name: Bianca, battlefield: [Gladecover Scout, Forest], hand: [Blossoming Defense]}
steps:
  - {activate: Arcane Lighthouse, by: Alex}
  - {resolve: all}
  - {cast: Blossoming Defense, by: Bianca, targets: [Gladecover Scout]}
  - {resolve: all}
  - {expect: {cards: {Gladecover Scout: {keywords: [], power: 3}}}}
---
title: Lands that are found together must share a land type
players:
  - {name: Alex, battlefield: [Myriad Landscape, 2 Plains], library: [Swamp, Island, Snow-Covered Island]}
  - {name: Bianca}
steps:
  - {activate: Myriad Landscape, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Swamp, Island], refused: true, no_control: Only the refusal is at issue.}, {by: Alex, pick: [Island, Snow-Covered Island], if_asked: true}]}
  - {expect: {players: {Alex: {library: [Swamp]}}}}
---
title: Damage to an opponent who has left the game still counts
players:
  - {name: Alex, hand: [Spinerock Knoll, Lava Axe, Shock, Twiddle], battlefield: [7 Mountain, Island], library: [Hill Giant, 3 Swamp]}
  - {name: Bianca}
  - {name: Carissa, life: 7}
steps:
  - {play: Spinerock Knoll, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant], if_asked: true}]}
  - {cast: Twiddle, by: Alex, targets: [Spinerock Knoll]}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, accept: false, if_asked: true}]}
  - {cast: Lava Axe, by: Alex, targets: [Carissa], pay: [5 Mountain]}
  - {resolve: all}
  - {cast: Shock, by: Alex, targets: [Carissa], pay: [1 Mountain]}
  - {resolve: all}
  - {activate: Spinerock Knoll, by: Alex, pay: [1 Mountain]}
  - {resolve: all, choices: [{cast: Hill Giant, by: Alex, if_asked: true}]}
  - {expect: {cards: {Hill Giant: {zone: battlefield}}}}
---
title: Sundering Titan may choose one land for two types
players:
  - {name: Alex, hand: [Sundering Titan], battlefield: [8 Wastes]}
  - {name: Bianca, battlefield: [Overgrown Tomb, Swamp, Forest, Island]}
steps:
  - {cast: Sundering Titan, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Overgrown Tomb], if_asked: true}, {by: Alex, pick: [Overgrown Tomb], if_asked: true}]}
  - {expect: {players: {Bianca: {battlefield: [Swamp, Forest]}}}}
---
title: An ability of equipped creature is copied unless the creature was sacrificed for it
players:
  - {name: Alex, battlefield: [Prodigal Sorcerer, Mogg Fanatic, {card: Illusionist's Bracers, attached_to: Prodigal Sorcerer, as: x}, {card: Illusionist's Bracers, attached_to: Mogg Fanatic, as: y}]}
  - {name: Bianca}
steps:
  - {activate: Prodigal Sorcerer, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}]}
  - {expect: {players: {Bianca: {life: 18}}}}
  - {activate: Mogg Fanatic, by: Alex, targets: [Bianca]}
  - {resolve: all}
  - {expect: {players: {Bianca: {life: 17}}}}
---
title: Shalai gives hexproof to all three, and not to herself
players:
  - {name: Alex, hand: [Shock], battlefield: [Mountain]}
  - {name: Bianca, battlefield: ['Shalai, Voice of Plenty', Grizzly Bears, Jace Beleren]}
steps:
  - {cast: Shock, by: Alex, targets: [Bianca], refused: true, no_control: Only the refusal is at issue.}
  - {cast: Shock, by: Alex, targets: [Grizzly Bears], refused: true, no_control: Only the refusal is at issue.}
  - {cast: Shock, by: Alex, targets: [Jace Beleren], refused: true, no_control: Only the refusal is at issue.}
  - {cast: Shock, by: Alex, targets: ['Shalai, Voice of Plenty']}
  - {expect: {cards: {Shock: {zone: stack}}}}
---
title: '"That card" is the permanent that was sacrificed'
players:
  - {name: Alex, battlefield: [It That Betrays]}
  - {name: Bianca, battlefield: [Mogg Fanatic]}
steps:
  - {activate: Mogg Fanatic, by: Bianca, targets: [Alex]}
  - {resolve: top}
  - {expect: {cards: {Mogg Fanatic: {zone: battlefield, controller: Alex}}, players: {Alex: {life: 20}}}}
---
title: Bloom Tender adds one mana of each color
players:
  - {name: Alex, battlefield: [Bloom Tender, Tidehollow Sculler, Grizzly Bears, Sol Ring]}
  - {name: Bianca}
steps:
  - {tap_for_mana: Bloom Tender, by: Alex}
  - {expect: {players: {Alex: {mana: WBG}}}}
---
title: Spells from the hand gain cascade, and what they cascade into does not
players:
  - {name: Alex, battlefield: ['Yidris, Maelstrom Wielder', 4 Mountain], hand: [Hill Giant], library: [Grizzly Bears, Shock, Island]}
  - {name: Bianca}
steps:
  - {attack: {'Yidris, Maelstrom Wielder': Bianca}, by: Alex}
  - {advance: main-2}
  - {cast: Hill Giant, by: Alex}
  - {resolve: all, choices: [{cast: Grizzly Bears, by: Alex, if_asked: true}]}
  - {expect: {cards: {Grizzly Bears: {zone: battlefield}}, players: {Alex: {library: [Shock, Island]}}}}
---
title: Each player takes the permanents of the next in the chosen direction
players:
  - {name: Alex, battlefield: [{card: 'Aminatou, the Fateshifter', counters: {loyalty: 7}}, Grizzly Bears]}
  - {name: Bianca, battlefield: [Hill Giant, Island]}
  - {name: Carissa, battlefield: [Serra Angel]}
steps:
  - {activate: 'Aminatou, the Fateshifter', by: Alex, ability: '-6'}
  - {resolve: all, choices: [{by: Alex, name: left, if_asked: true}]}
  - {expect: {cards: {Hill Giant: {controller: Alex}, Serra Angel: {controller: Bianca}, Grizzly Bears: {controller: Carissa}, 'Aminatou, the Fateshifter': {controller: Alex}, Island: {controller: Bianca}}}}
---
title: Auras that return second can enchant what returned first
players:
  - {name: Alex, battlefield: [{card: 'Estrid, the Masked', counters: {loyalty: 7}}], graveyard: [Nyx-Fleece Ram, Holy Strength]}
  - {name: Bianca, graveyard: [Pacifism]}
steps:
  - {activate: 'Estrid, the Masked', by: Alex, ability: '-7'}
  - {resolve: all}
  - {expect: {cards: {Holy Strength: {attached_to: Nyx-Fleece Ram}, Pacifism: {zone: graveyard}}}}
---
title: Rashmi casts only a cheaper spell, and otherwise draws it
players:
  - {name: Alex, battlefield: ['Rashmi, Eternities Crafter', 4 Mountain], hand: [Hill Giant, Shock], library: [Grizzly Bears, Island]}
  - {name: Bianca}
branches:
  - name: cheaper
    steps:
      - {cast: Hill Giant, by: Alex}
      - {resolve: all, choices: [{cast: Grizzly Bears, by: Alex, if_asked: true}]}
      - {expect: {cards: {Grizzly Bears: {zone: battlefield}}}}
  - name: declined
    steps:
      - {cast: Hill Giant, by: Alex}
      - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}]}
      - {expect: {cards: {Grizzly Bears: {zone: hand}}}}
  - name: dearer
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - {resolve: all}
      - {expect: {cards: {Grizzly Bears: {zone: hand}}}}
---
title: A target may be an opponent or one of their permanents
players:
  - {name: Alex, battlefield: ['Nicol Bolas, God-Pharaoh', Grizzly Bears]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {activate: 'Nicol Bolas, God-Pharaoh', by: Alex, targets: [Grizzly Bears], ability: '-4', refused: true, no_control: Only the refusal is at issue.}
  - {activate: 'Nicol Bolas, God-Pharaoh', by: Alex, targets: [Alex], ability: '-4', refused: true, no_control: Only the refusal is at issue.}
  - {activate: 'Nicol Bolas, God-Pharaoh', by: Alex, targets: [Hill Giant], ability: '-4'}
  - {resolve: all}
  - {expect: {cards: {Hill Giant: {zone: graveyard}}}}
---
title: Combat Celebrant is exerted once a turn
players:
  - {name: Alex, battlefield: [Combat Celebrant, {card: Vigilance, attached_to: Combat Celebrant}, Grizzly Bears]}
  - {name: Bianca}
steps:
  - {attack: {Combat Celebrant: Bianca, Grizzly Bears: Bianca}, by: Alex, choices: [{by: Alex, accept: true, if_asked: true}]}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {tapped: false}}}}
  - {advance: begin-combat}
  - {attack: {Combat Celebrant: Bianca, Grizzly Bears: Bianca}, by: Alex}
  - {advance: main-2}
  - {expect: {players: {Bianca: {life: 8}}}}
---
title: A player who passes once may put a card in a later round of Eureka
players:
  - {name: Alex, hand: [Eureka, Grizzly Bears], battlefield: [4 Forest]}
  - {name: Bianca, hand: [Hill Giant, Serra Angel], battlefield: [11 Snow-Covered Plains, 11 Snow-Covered Mountain]}
steps:
  - {cast: Eureka, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}, {by: Bianca, accept: true, if_asked: true}, {by: Bianca, pick: [Hill Giant], if_asked: true}, {by: Alex, accept: true, if_asked: true}, {by: Bianca, accept: false, if_asked: true}, {by: Bianca, accept: false, if_asked: true}]}
  - {expect: {cards: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: battlefield}, Serra Angel: {zone: hand}}}}
---
title: Restore Balance evens out creatures before hands
players:
  - {name: Alex, hand: [Ardent Plea], library: [Restore Balance, Island], battlefield: [2 Plains, Snow-Covered Island]}
  - {name: Bianca, battlefield: [3 Swamp], hand: [Loxodon Smiter]}
steps:
  - {cast: Ardent Plea, by: Alex}
  - {resolve: all, choices: [{cast: Restore Balance, by: Alex, if_asked: true}]}
  - {expect: {cards: {Loxodon Smiter: {zone: battlefield}}}}
---
title: Angelic Arbiter allows spells or attacks
players:
  - {name: Alex, hand: [Shock], battlefield: [Grizzly Bears, Mountain]}
  - {name: Bianca, battlefield: [Angelic Arbiter]}
branches:
  - name: spell first
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - {resolve: all}
      - {attack: {Grizzly Bears: Bianca}, by: Alex, refused: true, no_control: Only the refusal is at issue.}
      - {expect: {cards: {Grizzly Bears: {attacking: false}}}}
  - name: attack first
    steps:
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - {cast: Shock, by: Alex, targets: [Bianca], refused: true, no_control: Only the refusal is at issue.}
      - {expect: {cards: {Grizzly Bears: {attacking: true}}}}
---
title: Eight artifacts of any one name win with Mechanized Production
game: {turn: Bianca, step: end}
players:
  - {name: Alex, battlefield: [Sol Ring, {card: Mechanized Production, attached_to: Sol Ring}, {token: 8 Treasure}]}
  - {name: Bianca}
steps:
  - {advance: {turn: Alex, step: upkeep}}
  - {resolve: all}
  - {expect: {players: {Alex: {status: won}}}}
---
title: Ashiok exiles only the opponents' hands and graveyards
players:
  - {name: Alex, battlefield: [{card: 'Ashiok, Nightmare Weaver', counters: {loyalty: 11}}], graveyard: [Shock]}
  - {name: Bianca, hand: [Grizzly Bears], graveyard: [Hill Giant]}
steps:
  - {activate: 'Ashiok, Nightmare Weaver', by: Alex, ability: '-10'}
  - {resolve: all}
  - {expect: {cards: {Shock: {zone: graveyard}, Grizzly Bears: {zone: exile}, Hill Giant: {zone: exile}}}}
---
title: '"Two times X" is twice X'
players:
  - {name: Alex, hand: [Debt to the Deathless], battlefield: [3 Plains, 3 Swamp]}
  - {name: Bianca}
steps:
  - {cast: Debt to the Deathless, by: Alex, x: 2}
  - {resolve: all}
  - {expect: {players: {Alex: {life: 24}, Bianca: {life: 16}}}}
---
title: Marath's X is at least 1
players:
  - {name: Alex, battlefield: [{card: 'Marath, Will of the Wild', counters: {+1/+1: 3}}, 2 Plains]}
  - {name: Bianca}
steps:
  - {activate: 'Marath, Will of the Wild', by: Alex, x: 0, modes: [3], refused: true, no_control: Only the refusal is at issue.}
  - {activate: 'Marath, Will of the Wild', by: Alex, targets: [Bianca], x: 2, modes: [2]}
  - {resolve: all}
  - {expect: {players: {Bianca: {life: 18}}, cards: {'Marath, Will of the Wild': {counters: {+1/+1: 1}}}}}
---
title: Hinder's controller chooses the top or the bottom
players:
  - {name: Alex, hand: [Shock], battlefield: [Mountain], library: [Island]}
  - {name: Bianca, hand: [Hinder], battlefield: [3 Swamp, Snow-Covered Island, Tropical Island]}
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {cast: Hinder, by: Bianca, targets: [Shock]}
  - {resolve: all, choices: [{by: Bianca, accept: false, if_asked: true}]}
  - {expect: {players: {Alex: {library: [Island, Shock]}}}}
---
title: Desertion takes a creature card, without what was paid for the spell
players:
  - {name: Alex, hand: [Kavu Titan, Shock], battlefield: [5 Forest, Mountain]}
  - {name: Bianca, hand: [Desertion], battlefield: [5 Island]}
branches:
  - name: creature
    steps:
      - {cast: Kavu Titan, by: Alex, choices: [{by: Alex, accept: true, if_asked: true}]}
      - {cast: Desertion, by: Bianca, targets: [Kavu Titan]}
      - {resolve: all}
      - {expect: {cards: {Kavu Titan: {zone: battlefield, controller: Bianca, power: 2, toughness: 2, summoning_sick: true}}}}
  - name: instant
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - {cast: Desertion, by: Bianca, targets: [Shock]}
      - {resolve: all}
      - {expect: {cards: {Shock: {zone: graveyard}}}}
---
title: Every type that is chosen returns for every player
players:
  - {name: Alex, hand: [Patriarch's Bidding], graveyard: [Grizzly Bears, Hill Giant, Serra Angel], battlefield: [5 Swamp]}
  - {name: Bianca, graveyard: [Runeclaw Bear]}
steps:
  - {cast: Patriarch's Bidding, by: Alex}
  - {resolve: all, choices: [{by: Alex, name: Bear, if_asked: true}, {by: Bianca, name: Giant, if_asked: true}]}
  - {expect: {cards: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: battlefield}, Serra Angel: {zone: graveyard}, Runeclaw Bear: {controller: Bianca, zone: battlefield}}}}
---
title: Tainted Pact stops at a card that is taken or at a second of one name
players:
  - {name: Alex, hand: [Tainted Pact], library: [Island, Shock, Island, Opt], battlefield: [2 Swamp]}
  - {name: Bianca}
steps:
  - {cast: Tainted Pact, by: Alex}
branches:
  - name: taken
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}, {by: Alex, accept: true, if_asked: true}]}
      - {expect: {players: {Alex: {hand: [Shock], library: 2}}}}
  - name: twice
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}, {by: Alex, accept: false, if_asked: true}]}
      - {expect: {players: {Alex: {hand: 0, library: [Opt]}}}}
---
title: Gauntlet of Power adds mana only for the chosen color
players:
  - {name: Alex, battlefield: [{card: Gauntlet of Power, chosen: {color: green}}, Forest, Island], hand: [Centaur Courser]}
  - {name: Bianca}
branches:
  - name: by hand
    steps:
      - {tap_for_mana: Forest, by: Alex}
      - {tap_for_mana: Island, by: Alex}
      - {expect: {players: {Alex: {mana: GGU}}}}
  - name: for a spell
    steps:
      - {cast: Centaur Courser, by: Alex}
      - {expect: {cards: {Centaur Courser: {zone: stack}}}}
---
title: X is the number of Myr that are tapped
players:
  - {name: Alex, battlefield: [Myr Battlesphere, 2 Darksteel Myr]}
  - {name: Bianca}
steps:
  - {attack: {Myr Battlesphere: Bianca}, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [2 Darksteel Myr], if_asked: true}]}
  - {expect: {cards: {Myr Battlesphere: {power: 6}}, players: {Bianca: {life: 18}}}}
---
title: Duplicant has the size and types of the exiled card
players:
  - {name: Alex, hand: [Duplicant], battlefield: [6 Wastes]}
  - {name: Bianca, battlefield: [{card: Hill Giant, counters: {+1/+1: 1}}]}
steps:
  - {cast: Duplicant, by: Alex}
branches:
  - name: exiled
    steps:
      - {resolve: all, choices: [{by: Alex, pick: [Hill Giant], if_asked: true}, {by: Alex, accept: true, if_asked: true}]}
      - {expect: {cards: {Duplicant: {power: 3, toughness: 3, subtypes: [Shapeshifter, Giant]}}}}
  - name: declined
    steps:
      - {resolve: all, choices: [{by: Alex, pick: [Hill Giant], if_asked: true}, {by: Alex, accept: false, if_asked: true}]}
      - {expect: {cards: {Duplicant: {power: 2, toughness: 4, subtypes: [Shapeshifter]}}}}
---
title: The exiled card says what X is in Prototype Portal's cost
players:
  - {name: Alex, hand: [Prototype Portal, Mind Stone], battlefield: [7 Wastes]}
  - {name: Bianca}
steps:
  - {cast: Prototype Portal, by: Alex}
branches:
  - name: exiled
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}]}
      - {activate: Prototype Portal, by: Alex}
      - {resolve: all}
      - {expect: {count: [{token: Mind Stone, is: 1}, {tapped: true, is: 7}]}}
  - name: nothing exiled
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}]}
      - {activate: Prototype Portal, by: Alex, refused: true, no_control: Only the refusal is at issue.}
      - {expect: {cards: {Prototype Portal: {tapped: false}}}}
---
title: Thousand-Year Elixir lets a new creature tap but not attack
players:
  - {name: Alex, battlefield: [Thousand-Year Elixir, {card: Llanowar Elves, summoning_sick: true}, {card: Grizzly Bears, summoning_sick: true}, Hill Giant]}
  - {name: Bianca}
steps:
  - {tap_for_mana: Llanowar Elves, by: Alex}
  - {expect: {players: {Alex: {mana: G}}}}
  - {attack: {Grizzly Bears: Bianca}, by: Alex, refused: true, no_control: Only the refusal is at issue.}
---
title: Cloudstone Curio returns a permanent that shares a type
players:
  - {name: Alex, battlefield: [Cloudstone Curio, Hill Giant, Serra Angel, 2 Forest], hand: [Grizzly Bears]}
  - {name: Bianca}
steps:
  - {cast: Grizzly Bears, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Hill Giant], offered: [Hill Giant, Serra Angel]}]}
  - {expect: {cards: {Hill Giant: {zone: hand}}}}
---
title: The Immortal Sun stops loyalty abilities only
players:
  - {name: Alex, battlefield: [The Immortal Sun, Jace Beleren, Prodigal Sorcerer]}
  - {name: Bianca}
steps:
  - {activate: Jace Beleren, by: Alex, ability: '+2', refused: true, no_control: Only the refusal is at issue.}
  - {activate: Prodigal Sorcerer, by: Alex, targets: [Bianca]}
  - {expect: {cards: {Jace Beleren: {loyalty: 3}}}}
---
title: The Chain Veil allows one more loyalty ability
players:
  - {name: Alex, battlefield: [The Chain Veil, Jace Beleren, 4 Wastes]}
  - {name: Bianca}
branches:
  - name: used
    steps:
      - {activate: Jace Beleren, by: Alex, ability: '+2'}
      - {resolve: all}
      - {activate: The Chain Veil, by: Alex}
      - {resolve: all}
      - {activate: Jace Beleren, by: Alex, ability: '+2'}
      - {resolve: all}
      - {activate: Jace Beleren, by: Alex, ability: '+2', refused: true, no_control: Only the refusal is at issue.}
      - {advance: {turn: Bianca, step: upkeep}}
      - {expect: {cards: {Jace Beleren: {loyalty: 7}}, players: {Alex: {life: 20}}}}
  - name: not used
    steps:
      - {advance: {turn: Bianca, step: upkeep}}
      - {expect: {players: {Alex: {life: 18}}}}
---
title: Sunforger casts the card from the library
players:
  - {name: Alex, battlefield: [Grizzly Bears, {card: Sunforger, attached_to: Grizzly Bears}, Mountain, Plains], library: [Shock, Opt]}
  - {name: Bianca}
steps:
  - {activate: Sunforger, by: Alex, ability: Search}
  - {resolve: all, choices: [{by: Alex, pick: [Shock], if_asked: true}, {cast: Shock, by: Alex, targets: [Bianca], if_asked: true}]}
  - {expect: {players: {Bianca: {life: 18}, Alex: {library: [Opt]}}, cards: {Sunforger: {attached_to: none}}}}
---
title: A token that is called by its name enters attacking
players:
  - {name: Alex, battlefield: ['Kari Zev, Skyship Raider']}
  - {name: Bianca}
steps:
  - {attack: {'Kari Zev, Skyship Raider': Bianca}, by: Alex}
  - {advance: main-2}
  - {expect: {players: {Bianca: {life: 17}}, count: [{token: Ragavan, is: 0}]}}
---
title: Mairsil uses each caged card's ability once a turn
players:
  - {name: Alex, hand: ['Mairsil, the Pretender'], graveyard: [Mogg Fanatic, Ghitu Fire-Eater], exile: [{card: Dauthi Mercenary, counters: {cage: 1}, as: x}, {card: Dauthi Mercenary, counters: {cage: 1}, as: y}], battlefield: [Island, Mountain, 9 Swamp]}
  - {name: Bianca}
steps:
  - {cast: 'Mairsil, the Pretender', by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Mogg Fanatic], if_asked: true}]}
  - {expect: {cards: {Mogg Fanatic: {zone: exile, counters: {cage: 1}}}}}
  - {activate: 'Mairsil, the Pretender', by: Alex, ability: +1/+0}
  - {activate: 'Mairsil, the Pretender', by: Alex, ability: +1/+0}
  - {activate: 'Mairsil, the Pretender', by: Alex, ability: +1/+0, refused: true, no_control: Only the refusal is at issue.}
  - {resolve: all}
  - {expect: {cards: {'Mairsil, the Pretender': {power: 6}}}}
  - {activate: 'Mairsil, the Pretender', by: Alex, targets: [Bianca], ability: damage}
  - {resolve: all}
  - {expect: {players: {Bianca: {life: 19}}, cards: {'Mairsil, the Pretender': {zone: graveyard}}}}
---
title: Zedruu counts what you own and opponents control
game: {turn: Bianca, step: end}
players:
  - {name: Alex, battlefield: [Zedruu the Greathearted]}
  - {name: Bianca, battlefield: [{card: Grizzly Bears, owner: Alex}, Hill Giant]}
steps:
  - {advance: {turn: Alex, step: upkeep}}
  - {resolve: all}
  - {expect: {players: {Alex: {life: 21, hand: 1}}}}
---
title: Saffi returns the target only from your graveyard
players:
  - {name: Alex, battlefield: [Saffi Eriksdotter, Grizzly Bears, Mountain], hand: [Shock]}
  - {name: Bianca, battlefield: [Llanowar Elves]}
branches:
  - name: yours
    steps:
      - {activate: Saffi Eriksdotter, by: Alex, targets: [Grizzly Bears]}
      - {resolve: all}
      - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
      - {resolve: all}
      - {expect: {cards: {Grizzly Bears: {zone: battlefield}}}}
  - name: theirs
    steps:
      - {activate: Saffi Eriksdotter, by: Alex, targets: [Llanowar Elves]}
      - {resolve: all}
      - {cast: Shock, by: Alex, targets: [Llanowar Elves]}
      - {resolve: all}
      - {expect: {cards: {Llanowar Elves: {zone: graveyard}}}}
---
title: A token's name may have a title after a comma
players:
  - {name: Alex, battlefield: [{card: 'Nissa, Vastwood Seer', transformed: true, counters: {loyalty: 3}}]}
  - {name: Bianca}
steps:
  - {activate: 'Nissa, Vastwood Seer', by: Alex, ability: '-2'}
  - {resolve: all}
  - {expect: {count: [{token: Elemental, name: 'Ashaya, the Awoken World', power: 4, is: 1}]}}
---
title: '"That many cards plus one" counts the discards'
players:
  - {name: Alex, battlefield: ['Chandra, Flamecaller'], hand: [2 Island]}
  - {name: Bianca}
steps:
  - {activate: 'Chandra, Flamecaller', by: Alex, ability: '0'}
  - {resolve: all}
  - {expect: {players: {Alex: {hand: 3, graveyard: 2}}}}
---
title: Fastbond deals damage for each land after the first
players:
  - {name: Alex, battlefield: [Fastbond], hand: [Island, Swamp, Forest]}
  - {name: Bianca}
steps:
  - {play: Island, by: Alex}
  - {expect: {game: {stack: 0}}}
  - {play: Swamp, by: Alex}
  - {resolve: all}
  - {play: Forest, by: Alex}
  - {resolve: all}
  - {expect: {players: {Alex: {life: 18}}}}
---
title: Forgotten Ancient shares out its counters
game: {turn: Bianca, step: end}
players:
  - {name: Alex, battlefield: [{card: Forgotten Ancient, counters: {+1/+1: 4}}, Grizzly Bears, Hill Giant, 11 Snow-Covered Mountain, 11 Snow-Covered Forest]}
  - {name: Bianca}
steps:
  - {advance: {turn: Alex, step: upkeep}}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, number: 3, if_asked: true}, {by: Alex, assign: {Grizzly Bears: 1, Hill Giant: 2}, if_asked: true}]}
  - {expect: {cards: {Forgotten Ancient: {counters: {+1/+1: 1}}, Grizzly Bears: {counters: {+1/+1: 1}}, Hill Giant: {counters: {+1/+1: 2}}}}}
---
title: After a Plains the card may go to the battlefield or still to the hand
players:
  - {name: Alex, battlefield: [Emeria Shepherd, 11 Snow-Covered Plains, 11 Snow-Covered Island, 11 Snow-Covered Forest], hand: [Plains, Island], graveyard: [Grizzly Bears]}
  - {name: Bianca}
branches:
  - name: battlefield
    steps:
      - {play: Plains, by: Alex}
      - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}]}
      - {expect: {cards: {Grizzly Bears: {zone: battlefield}}}}
  - name: hand
    steps:
      - {play: Plains, by: Alex}
      - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}, {by: Alex, accept: true, if_asked: true}]}
      - {expect: {cards: {Grizzly Bears: {zone: hand}}}}
  - name: another land
    steps:
      - {play: Island, by: Alex}
      - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}]}
      - {expect: {cards: {Grizzly Bears: {zone: hand}}}}
---
title: Flash takes only generic mana off the cost
players:
  - {name: Alex, hand: [Flash, Wall of Omens], battlefield: [2 Island, Plains]}
  - {name: Bianca}
steps:
  - {cast: Flash, by: Alex, pay: [2 Island]}
branches:
  - name: paid
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, accept: true, if_asked: true}]}
      - {expect: {cards: {Wall of Omens: {zone: battlefield}, Plains: {tapped: true}}}}
  - name: not paid
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, accept: false, if_asked: true}]}
      - {expect: {cards: {Wall of Omens: {zone: graveyard}}, players: {Alex: {hand: 1}}}}
---
title: An Aura's umbra armor leaves the destroying to the spell, but not for damage
players:
  - {name: Alex, hand: [Murder, Flame Slash], battlefield: [3 Swamp, Mountain, Sol Ring]}
  - {name: Bianca, battlefield: [Grizzly Bears, {card: Bear Umbra, attached_to: Grizzly Bears}, Karmic Justice, 11 Snow-Covered Plains, 11 Snow-Covered Forest]}
branches:
  - name: destroy
    steps:
      - {cast: Murder, by: Alex, targets: [Grizzly Bears]}
      - {resolve: all, choices: [{by: Bianca, pick: [Sol Ring], if_asked: true}, {by: Bianca, accept: true, if_asked: true}]}
      - {expect: {cards: {Bear Umbra: {zone: graveyard}, Sol Ring: {zone: graveyard}}}}
  - name: damage
    steps:
      - {cast: Flame Slash, by: Alex, targets: [Grizzly Bears]}
      - {resolve: top}
      - {expect: {game: {stack: 0}, cards: {Bear Umbra: {zone: graveyard}}}}
---
title: Mistbind Clique triggers on championing a Faerie
players:
  - {name: Alex, hand: [Mistbind Clique], battlefield: [Bitterblossom, 4 Island]}
  - {name: Bianca, battlefield: [Swamp]}
steps:
  - {cast: Mistbind Clique, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Bianca], if_asked: true}]}
  - {expect: {cards: {Bitterblossom: {zone: exile}, Swamp: {tapped: true}}}}
---
title: Goblin Charbelcher doubles its damage for a Mountain
players:
  - {name: Alex, battlefield: [Goblin Charbelcher, 3 Wastes], library: [Shock, Opt, Mountain, Island]}
  - {name: Bianca}
steps:
  - {activate: Goblin Charbelcher, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Alex, order: [Shock, Opt, Mountain], if_asked: true}]}
  - {expect: {players: {Bianca: {life: 16}, Alex: {library: [Island, Shock, Opt, Mountain]}}}}
---
title: Gemstone Caverns begins on the battlefield only for a player who does not start
game: {step: pregame, shuffle: false}
players:
  - {name: Alex, library: [{card: Gemstone Caverns, as: x}, 9 Island]}
  - {name: Bianca, library: [{card: Gemstone Caverns, as: y}, Shock, 9 Swamp]}
steps:
  - {advance: upkeep, choices: [{by: Bianca, accept: true, if_asked: true}, {by: Bianca, pick: [Shock], if_asked: true}]}
  - {expect: {cards: {x: {zone: hand}, y: {zone: battlefield, counters: {luck: 1}}, Shock: {zone: exile}}}}
