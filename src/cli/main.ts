import './entries/all';
