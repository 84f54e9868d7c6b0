<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cairn-sidecar">
    <comment>Provenance sidecar</comment>
    <comment xml:lang="pt_BR">Atestado de proveniência</comment>
    <sub-class-of type="application/json"/>
    <icon name="cairn"/>
    <glob pattern="*.ctx.json"/>
  </mime-type>
  <mime-type type="application/x-cairn-bundle">
    <comment>Cairn bundle</comment>
    <comment xml:lang="pt_BR">Arquivo de pacotes do Cairn</comment>
    <sub-class-of type="application/zip"/>
    <icon name="cairn"/>
    <glob pattern="*.cairn"/>
  </mime-type>
</mime-info>
