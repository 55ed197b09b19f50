format: 1
name: Sol Talisman
types: [Artifact]
keywords: [Suspend]
text: |-
  Suspend 3—{1}
  {T}: Add {C}{C}.
