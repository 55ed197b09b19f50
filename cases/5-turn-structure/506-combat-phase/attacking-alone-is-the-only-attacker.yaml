format: 1
id: attacking-alone-is-the-only-attacker
title: Dream Prowler can be blocked only if another creature attacks too
rules:
  2026-04: ["506.5"]
players:
  - {name: Alex, battlefield: [Dream Prowler, Memnite]}
  - {name: Bianca, battlefield: [Hill Giant]}
branches:
  - name: alone
    steps:
      - {attack: {Dream Prowler: Bianca}, by: Alex}
      - {block: {Hill Giant: Dream Prowler}, by: Bianca, refused: true}
  - name: in company
    steps:
      - {attack: {Dream Prowler: Bianca, Memnite: Bianca}, by: Alex}
      - {block: {Hill Giant: Dream Prowler}, by: Bianca}
      - expect: {cards: {Dream Prowler: {blocked: true}}}
