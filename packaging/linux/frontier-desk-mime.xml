<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-frontier-desk-campaign">
    <comment>Frontier Desk campaign</comment>
    <comment xml:lang="es">Campaña de Frontier Desk</comment>
    <icon name="frontier-desk"/>
    <glob pattern="*.frontier"/>
  </mime-type>
</mime-info>
