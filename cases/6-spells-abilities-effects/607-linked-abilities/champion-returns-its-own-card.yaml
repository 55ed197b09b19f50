format: 1
id: champion-returns-its-own-card
title: A champion that leaves returns the creature it championed and no other exiled card
rules:
  2026-04: ["607.2k"]
players:
  - name: Alex
    hand: [Changeling Hero]
    battlefield: [5 Plains, Grizzly Bears]
    exile: [Hill Giant]
  - name: Bianca
    hand: [Unsummon]
    battlefield: [Island]
steps:
  - {cast: Changeling Hero, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - expect: {cards: {Grizzly Bears: {zone: exile}}}
  - {cast: Unsummon, by: Bianca, targets: [Changeling Hero]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: exile}}}
