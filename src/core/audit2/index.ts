// To be deleted once its importers use core/audit.
export * from '../audit';
