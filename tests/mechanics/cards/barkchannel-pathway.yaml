format: 1
name: Barkchannel Pathway
types: [Land]
text: |-
  {T}: Add {G}.
layout: modal_dfc
back:
  name: Tidechannel Pathway
  types: [Land]
  text: |-
    {T}: Add {U}.
