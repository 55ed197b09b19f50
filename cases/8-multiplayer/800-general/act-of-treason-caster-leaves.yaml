format: 1
id: act-of-treason-caster-leaves
title: A creature borrowed with Act of Treason goes back as soon as the borrower leaves
rules:
  2014-07: ["800.4a"]
  2026-04: ["800.4a"]
examples: [act-of-treason-caster-leaves]
notes: >-
  The control effect ends before anything is exiled, and does not wait for the end of the turn. The
  haste came from the same spell but gives nobody control, so it stays.
players:
  - {name: Alex, hand: [Act of Treason], battlefield: [3 Mountain]}
  - {name: Bianca, battlefield: [Runeclaw Bear]}
  - name: Carissa
setup:
  - cast: Act of Treason
    by: Alex
    targets: [Runeclaw Bear]
  - resolve: all
  - expect:
      cards:
        Runeclaw Bear: {controller: Alex}
steps:
  - concede: Alex
  - expect:
      cards:
        Runeclaw Bear: {zone: battlefield, controller: Bianca, keywords: [haste]}
